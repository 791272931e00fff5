# All Qt Test suites share one program, which takes the suite's name: each is a CTest test.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(tests ${sources})
set_target_properties(tests PROPERTIES AUTOMOC ON)
find_package(TBB REQUIRED)
target_link_libraries(tests PRIVATE app Qt6::Test TBB::tbb)
target_compile_options(tests PRIVATE -O0) # builds faster, and the work is in the libraries
target_compile_definitions(tests PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")

list(FILTER sources INCLUDE REGEX "/test_[a-z0-9_]+\\.cpp$")
foreach(source IN LISTS sources)
    cmake_path(GET source STEM suite)
    add_test(NAME ${suite} COMMAND tests ${suite})
endforeach()

# The kernels for older processors, which this one would not otherwise load.
foreach(missing AVX512F AVX2)
    add_test(NAME test_conformance_without_${missing} COMMAND tests test_conformance)
    set_tests_properties(test_conformance_without_${missing} PROPERTIES
        ENVIRONMENT GLIBC_TUNABLES=glibc.cpu.hwcaps=-${missing})
endforeach()

# These drive the program from outside, with h5py and NumPy as the other side.
find_program(PYTHON python3 HINTS /usr/bin REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS outside/test_*.py)
foreach(script IN LISTS scripts)
    cmake_path(GET script STEM suite)
    add_test(NAME ${suite} COMMAND ${PYTHON} -B ${script})
    set_tests_properties(${suite} PROPERTIES ENVIRONMENT
        "TENSORSCOPE=$<TARGET_FILE:tensorscope>;LUPDATE=$<TARGET_FILE:Qt6::lupdate>;LANGUAGE=en")
endforeach()

add_custom_target(pictures COMMAND tests pictures ofLessons ofFiles)
set(translations ${PROJECT_SOURCE_DIR}/resources/translations)
add_custom_target(translations
    COMMAND ${PYTHON} ${translations}/update.py $<TARGET_FILE:Qt6::lupdate> ${translations}/tensorscope_zh_CN.ts)
