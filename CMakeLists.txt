cmake_minimum_required(VERSION 3.25)
project(Tensorscope VERSION 0.2.0 LANGUAGES C CXX)

set(APP_ID org.tensorscope.Tensorscope)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold)
endif()

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
include_directories(${PROJECT_SOURCE_DIR})

find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools Svg Test Widgets)
find_package(fmt REQUIRED)

add_subdirectory(engine)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(installer)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
