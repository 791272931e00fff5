#include "engine/support/platform_crashes.h"

#include "engine/support/platform_saving.h"

#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>

namespace tensorscope {
namespace {

/// Made beforehand, since a signal handler may not allocate.
struct Response {
    std::string message;
    int status = 1;
    std::vector<std::string> arguments = {};
    /// With room for the file, and for the null that ends them.
    std::vector<const char*> pointers = {};
};

Response* response = nullptr;
thread_local std::string fileInUse;
thread_local int depthInLibrary = 0;

void respond(int signal) {
    PartFile::removeAll();
    if (depthInLibrary == 0 || fileInUse.empty()) {
        std::raise(signal); // which by now has its default action again
        return;
    }
    if (std::vector<const char*>& pointers = response->pointers; !pointers.empty()) {
        pointers.end()[-2] = fileInUse.c_str();
        execv(pointers.front(), const_cast<char* const*>(pointers.data()));
    }
    const std::string_view message = response->message;
    const std::size_t gap = message.find("{}");
    if (gap != std::string_view::npos)
        for (const std::string_view part :
             {message.substr(0, gap), std::string_view(fileInUse), message.substr(gap + 2)}) [[maybe_unused]]
            const auto written = write(STDERR_FILENO, part.data(), part.size());
    _exit(response->status);
}

Response& install() {
    response = new Response;
    struct sigaction action{};
    action.sa_handler = respond;
    // A signal that was blocked here would stay so in the restarted program.
    action.sa_flags = static_cast<int>(SA_ONSTACK | SA_NODEFER | SA_RESETHAND);
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT})
        sigaction(signal, &action, nullptr);
    return *response;
}

/// Lets the handler run when endless recursion has used up the thread's own.
class SpareStack {
public:
    SpareStack() : memory_(std::size_t{64} << 10U) {
        const stack_t stack{.ss_sp = memory_.data(), .ss_flags = 0, .ss_size = memory_.size()};
        sigaltstack(&stack, &previous_);
    }
    ~SpareStack() { sigaltstack(&previous_, nullptr); }
    SpareStack(const SpareStack&) = delete;
    SpareStack& operator=(const SpareStack&) = delete;

private:
    std::vector<std::byte> memory_;
    stack_t previous_{};
};

} // namespace

void noteFileInUse(const std::string& path) {
    thread_local const SpareStack spare;
    fileInUse = path;
}

InsideLibrary::InsideLibrary() {
    ++depthInLibrary;
}

InsideLibrary::~InsideLibrary() {
    --depthInLibrary;
}

void exitOnLibraryCrash(const std::string& message, int status) {
    install() = {message, status};
}

void restartOnLibraryCrash(const std::vector<std::string>& arguments) {
    Response& restart = install();
    restart.arguments = arguments;
    restart.arguments.insert(restart.arguments.begin(), std::filesystem::read_symlink("/proc/self/exe"));
    for (const std::string& argument : restart.arguments)
        restart.pointers.push_back(argument.c_str());
    restart.pointers.insert(restart.pointers.end(), {nullptr, nullptr});
}

} // namespace tensorscope
