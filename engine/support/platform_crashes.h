#pragma once

// A damaged file can crash the HDF5 library, after which nothing in the process can be trusted. These
// find out which file it was, and end or restart the program in good order.

#include <string>
#include <vector>

namespace tensorscope {

/// The file that this thread's next calls into the library are about.
void noteFileInUse(const std::string& path);

/// Lives for one such call.
class InsideLibrary {
public:
    InsideLibrary();
    ~InsideLibrary();
    InsideLibrary(const InsideLibrary&) = delete;
    InsideLibrary& operator=(const InsideLibrary&) = delete;
};

/// `message` goes to stderr, with the file in the place of its "{}".
void exitOnLibraryCrash(const std::string& message, int status);
/// Runs this program again with those arguments, and the file after them.
void restartOnLibraryCrash(const std::vector<std::string>& arguments);

} // namespace tensorscope
