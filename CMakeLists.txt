cmake_minimum_required(VERSION 4.4)

# Clang serves for linting and fuzzing, on the library of the GCC that builds the product.
execute_process(COMMAND g++ -print-libgcc-file-name OUTPUT_VARIABLE libgcc)
cmake_path(GET libgcc PARENT_PATH gcc_folder)
if(CMAKE_CXX_COMPILER MATCHES clang)
    set(CMAKE_CXX_FLAGS_INIT --gcc-install-dir=${gcc_folder})
endif()

project(Tensorscope VERSION 0.3.0 LANGUAGES CXX)

if(NOT (CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 16) AND
   NOT (CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22))
    message(FATAL_ERROR "Tensorscope needs GCC 16 or later, but ${CMAKE_CXX_COMPILER} is version ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

set(APP_ID org.tensorscope.Tensorscope)
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # there are none, and scanning would preprocess each file twice
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_BUILD_RPATH ${PROJECT_BINARY_DIR}/lib)

find_program(CCACHE ccache)
if(CCACHE)
    # Without this, it caches nothing that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD)
    set(CMAKE_LINKER_TYPE MOLD)
endif()

add_compile_options(-Wall -Wextra)
include_directories(${PROJECT_SOURCE_DIR})

# Most of a file's build time goes on headers and on templates that its neighbours need too. So several files of a folder
# are compiled as one, and two of them cannot give different things the same local name. Lint still reads each by itself.
option(CMAKE_UNITY_BUILD "Compile several files at once" ON)
# Reading these takes longer than compiling most of the files that use them.
set(STANDARD_HEADERS <algorithm> <array> <chrono> <cmath> <complex> <filesystem> <format> <functional> <map> <memory>
    <mutex> <optional> <ranges> <set> <span> <string> <unordered_map> <variant> <vector>)

find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools Svg Test Widgets)
find_package(PkgConfig REQUIRED)

add_subdirectory(engine)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(installer)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
