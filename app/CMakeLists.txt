find_package(nlohmann_json REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(app STATIC ${sources})
set_target_properties(app PROPERTIES AUTOMOC ON)
target_link_libraries(app PUBLIC widgets PRIVATE nlohmann_json::nlohmann_json)
target_precompile_headers(app REUSE_FROM widgets)
target_compile_definitions(app PUBLIC TENSORSCOPE_VERSION="${PROJECT_VERSION}" TENSORSCOPE_ID="${APP_ID}")

add_executable(tensorscope main.cpp)
target_link_libraries(tensorscope PRIVATE app)
set_target_properties(tensorscope PROPERTIES INSTALL_RPATH $ORIGIN/../lib/tensorscope)
install(TARGETS tensorscope)
