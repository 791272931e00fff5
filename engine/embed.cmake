# Writes OUTPUT, which defines embeddedFile() for the FILES under BASE.
foreach(file IN LISTS FILES)
    file(READ ${file} text)
    cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${BASE})
    string(APPEND rows "{\"${file}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"engine/support/embedded.h\"
#include <map>
std::string_view tensorscope::embeddedFile(std::string_view path) {
    static const auto* const files = new std::map<std::string_view, std::string_view>{${rows}};
    return files->at(path);
}
")
