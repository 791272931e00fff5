pkg_check_modules(ClBlast REQUIRED IMPORTED_TARGET clblast)
pkg_check_modules(Codecs REQUIRED IMPORTED_TARGET blosc libdeflate libjpeg liblz4 liblzf libzip libzstd spng zlib)
pkg_check_modules(Hdf5 REQUIRED IMPORTED_TARGET GLOBAL hdf5)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy-contrib libhwy)
pkg_check_modules(Sleef REQUIRED IMPORTED_TARGET sleef)
pkg_check_modules(XxHash REQUIRED IMPORTED_TARGET libxxhash)
target_compile_definitions(PkgConfig::Hdf5 INTERFACE H5_USE_110_API) # which later versions keep
find_package(BZip2 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(FastFloat REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenCL REQUIRED)
find_package(pegtl REQUIRED)
find_package(TBB REQUIRED)
find_path(RANDOM123_INCLUDE_DIR Random123/philox.h REQUIRED)
find_path(PROTOZERO_INCLUDE_DIR protozero/varint.hpp REQUIRED)

# Integers wrap as in NumPy, and each op rounds by itself: no fused multiply-add.
add_compile_options(-fwrapv -ffp-contract=off -fno-math-errno -fno-trapping-math)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

option(WITH_LIBFUZZER "Guide libFuzzer by the coverage of the engine; needs clang" OFF)
if(WITH_LIBFUZZER)
    add_compile_options(-fsanitize-coverage=inline-8bit-counters,pc-table)
endif()

# Each folder is a library that may use the folders before it, and test_structure refuses any other include.
add_library(engine INTERFACE)
function(add_layer folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_library(engine_${folder} STATIC ${sources})
    get_property(below GLOBAL PROPERTY ENGINE_LAYERS)
    if(below)
        list(GET below -1 next)
        target_link_libraries(engine_${folder} PUBLIC engine_${next})
        target_precompile_headers(engine_${folder} REUSE_FROM engine_support)
    endif()
    target_link_libraries(engine_${folder} PRIVATE ${ARGN})
    target_link_libraries(engine INTERFACE engine_${folder})
    set_property(GLOBAL APPEND PROPERTY ENGINE_LAYERS ${folder})
endfunction()

# The loops over elements are a shared library, built once for each level of x86-64. The dynamic loader
# takes the best that the processor can run. They share no symbol with the program but their entry points.
function(add_kernels target folder)
    file(GLOB sources CONFIGURE_DEPENDS kernels/*.cpp)
    add_library(${target} SHARED ${sources})
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD OFF OUTPUT_NAME tensorscope-kernels LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/${folder})
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O3> ${ARGN})
    target_link_options(${target} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/kernels/exports.map)
    target_link_libraries(${target} PRIVATE engine_tensor Eigen3::Eigen PkgConfig::Sleef)
    target_include_directories(${target} SYSTEM PRIVATE ${RANDOM123_INCLUDE_DIR})
    if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
        target_link_libraries(${target} PRIVATE mvec)
    endif()
    install(TARGETS ${target} LIBRARY DESTINATION lib/tensorscope/${folder})
endfunction()

add_layer(support)
add_layer(tensor Eigen3::Eigen)
add_kernels(engine_kernels .)
set_property(GLOBAL APPEND PROPERTY ENGINE_LAYERS kernels)
add_layer(eval engine_tensor PkgConfig::XxHash TBB::tbb)
add_layer(opencl OpenCL::OpenCL PkgConfig::ClBlast)
add_layer(sparse)
add_layer(values)
add_layer(algorithms Eigen3::Eigen PkgConfig::Highway)
add_layer(io BZip2::BZip2 FastFloat::fast_float nlohmann_json::nlohmann_json PkgConfig::Codecs PkgConfig::Hdf5)
add_layer(ops)
add_layer(workbook taocpp::pegtl)
add_layer(explain)
add_layer(inspect)
add_layer(export)

option(KERNEL_LEVELS "Build kernels for AVX2 and AVX-512 too" ON)
if(KERNEL_LEVELS AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    foreach(level v3 v4)
        add_kernels(engine_kernels_${level} glibc-hwcaps/x86-64-${level} -march=x86-64-${level})
        set_target_properties(engine_kernels_${level} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
        add_dependencies(engine engine_kernels_${level})
    endforeach()
endif()

target_precompile_headers(engine_support PRIVATE ${STANDARD_HEADERS})
target_include_directories(engine_io SYSTEM PRIVATE ${PROTOZERO_INCLUDE_DIR})
target_compile_definitions(engine_opencl PUBLIC
    CL_HPP_ENABLE_EXCEPTIONS CL_HPP_MINIMUM_OPENCL_VERSION=120 CL_HPP_TARGET_OPENCL_VERSION=120
    CL_TARGET_OPENCL_VERSION=120)
set_source_files_properties(algorithms/ordering.cpp io/hdf5/filters.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O3> SKIP_PRECOMPILE_HEADERS ON) # clang refuses headers of another level

set_source_files_properties(algorithms/orthogonal_factors.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # a minute by itself

file(GLOB embedded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/export/*.py)
add_custom_command(OUTPUT embedded.cpp DEPENDS embed.cmake ${embedded} VERBATIM
    COMMAND ${CMAKE_COMMAND} "-DFILES=${embedded}" -DBASE=${PROJECT_SOURCE_DIR}/resources -DOUTPUT=embedded.cpp
        -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake)
add_library(engine_embedded OBJECT embedded.cpp)
target_link_libraries(engine_export PRIVATE engine_embedded)
