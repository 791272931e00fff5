find_package(PkgConfig REQUIRED)
pkg_check_modules(Libraries REQUIRED IMPORTED_TARGET clblast hdf5 libdeflate libxxhash)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(FastFloat REQUIRED)
find_package(OpenCL REQUIRED)
find_package(pegtl REQUIRED)
find_package(TBB REQUIRED)
find_path(RANDOM123_INCLUDE_DIR Random123/philox.h REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(engine STATIC ${sources})
target_include_directories(engine SYSTEM PRIVATE ${RANDOM123_INCLUDE_DIR})
target_link_libraries(engine PRIVATE
    PkgConfig::Libraries Eigen3::Eigen FastFloat::fast_float fmt::fmt OpenCL::OpenCL taocpp::pegtl TBB::tbb)
target_compile_definitions(engine PRIVATE
    CL_HPP_ENABLE_EXCEPTIONS CL_HPP_MINIMUM_OPENCL_VERSION=120 CL_HPP_TARGET_OPENCL_VERSION=120
    CL_TARGET_OPENCL_VERSION=120)

# Integers wrap as in NumPy, and each op rounds by itself: no fused multiply-add.
target_compile_options(engine PRIVATE -fwrapv -ffp-contract=off -fno-math-errno -fno-trapping-math)

# Only the files that hold loops over elements are worth -O3's build time.
file(GLOB loops CONFIGURE_DEPENDS cpu/*.cpp ops/elementwise_ops.cpp ops/reduction_ops.cpp io/hdf5/chunk_decoder.cpp)
list(FILTER loops EXCLUDE REGEX _factors)
list(APPEND loops sparse/algebra.cpp)
set_source_files_properties(${loops} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
