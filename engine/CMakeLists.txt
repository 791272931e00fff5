find_package(PkgConfig REQUIRED)
pkg_check_modules(Libraries REQUIRED IMPORTED_TARGET
    blosc clblast hdf5 libdeflate libhwy-contrib libhwy liblz4 liblzf libturbojpeg libxxhash libzip libzstd spng zlib)
pkg_check_modules(Sleef REQUIRED IMPORTED_TARGET sleef)
find_package(BZip2 REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(FastFloat REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenCL REQUIRED)
find_package(pegtl REQUIRED)
find_package(TBB REQUIRED)
find_path(RANDOM123_INCLUDE_DIR Random123/philox.h REQUIRED)
find_path(PROTOZERO_INCLUDE_DIR protozero/varint.hpp REQUIRED)

# Integers wrap as in NumPy, and each op rounds by itself: no fused multiply-add.
add_compile_options(-fwrapv -ffp-contract=off -fno-math-errno -fno-trapping-math)

option(WITH_LIBFUZZER "Guide libFuzzer by the coverage of the engine; needs clang" OFF)
if(WITH_LIBFUZZER)
    add_compile_options(-fsanitize-coverage=inline-8bit-counters,pc-table)
endif()

file(GLOB basic_sources CONFIGURE_DEPENDS support/*.cpp tensor/*.cpp eval/region.cpp)
file(GLOB kernel_sources CONFIGURE_DEPENDS kernels/*.cpp ops/elementwise_ops.cpp)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${basic_sources} ${kernel_sources})

add_library(basics STATIC ${basic_sources})
set_target_properties(basics PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
target_link_libraries(basics PRIVATE Eigen3::Eigen fmt::fmt)

# The loops over elements are a shared library, built once for each level of x86-64. The dynamic loader
# takes the best that the processor can run. They share no symbol with the program but their entry points.
function(add_kernels target folder)
    add_library(${target} SHARED ${kernel_sources})
    set_target_properties(${target} PROPERTIES
        OUTPUT_NAME tensorscope-kernels LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/${folder}
        CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O3> ${ARGN})
    target_link_options(${target} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/kernels/exports.map)
    target_link_libraries(${target} PRIVATE basics Eigen3::Eigen PkgConfig::Sleef mvec)
    target_include_directories(${target} SYSTEM PRIVATE ${RANDOM123_INCLUDE_DIR})
    install(TARGETS ${target} LIBRARY DESTINATION lib/tensorscope/${folder})
endfunction()

add_library(engine STATIC ${sources})
add_kernels(kernels .)
option(KERNEL_LEVELS "Build kernels for AVX2 and AVX-512 too" ON)
if(KERNEL_LEVELS AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    foreach(level v3 v4)
        add_kernels(kernels_${level} glibc-hwcaps/x86-64-${level} -march=x86-64-${level})
        set_target_properties(kernels_${level} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
        add_dependencies(kernels kernels_${level})
    endforeach()
endif()

target_include_directories(engine SYSTEM PRIVATE ${PROTOZERO_INCLUDE_DIR})
target_link_libraries(engine PRIVATE
    basics kernels PkgConfig::Libraries BZip2::BZip2 Eigen3::Eigen FastFloat::fast_float fmt::fmt
    nlohmann_json::nlohmann_json OpenCL::OpenCL taocpp::pegtl TBB::tbb)
target_compile_definitions(engine PUBLIC
    CL_HPP_ENABLE_EXCEPTIONS CL_HPP_MINIMUM_OPENCL_VERSION=120 CL_HPP_TARGET_OPENCL_VERSION=120
    CL_TARGET_OPENCL_VERSION=120)
set_source_files_properties(cpu/ordering.cpp io/hdf5/filters.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
