find_package(TBB REQUIRED)

# A program of Qt Test suites, which takes the name of one.
function(add_suites program)
    add_executable(${program} ${ARGN} support/suite.cpp support/window_driver.cpp)
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    target_link_libraries(${program} PRIVATE app Qt6::Test TBB::tbb)
    target_compile_definitions(${program} PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_precompile_headers(${program} PRIVATE ${STANDARD_HEADERS} <QApplication> <QTest>)
endfunction()

# Apart from the tests, whose unoptimised copies of inline functions the linker would use everywhere.
file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
add_suites(benchmarks ${sources})

file(GLOB sources CONFIGURE_DEPENDS app/*.cpp engine/*.cpp manual/*.cpp)
add_suites(tests ${sources})
target_compile_options(tests PRIVATE -O0) # builds faster, and the work is in the libraries

list(FILTER sources INCLUDE REGEX "/test_[a-z0-9_]+\\.cpp$")
foreach(source IN LISTS sources)
    cmake_path(GET source STEM suite)
    add_test(NAME ${suite} COMMAND tests ${suite})
endforeach()

# The kernels for older processors, which this one would not otherwise load.
foreach(missing AVX512F AVX2)
    add_test(NAME test_conformance_without_${missing} COMMAND tests test_conformance onTheCpu)
    set_tests_properties(test_conformance_without_${missing} PROPERTIES
        ENVIRONMENT GLIBC_TUNABLES=glibc.cpu.hwcaps=-${missing})
endforeach()

# Needs no Qt. `cmake --install BUILD --component check` puts it in a folder with its libraries, less the
# C library and the OpenCL loader, which belong to the machine that runs it.
file(GLOB sources CONFIGURE_DEPENDS standalone/*.cpp)
add_executable(tensorscope-check ${sources})
target_link_libraries(tensorscope-check PRIVATE engine TBB::tbb)
target_link_options(tensorscope-check PRIVATE LINKER:--disable-new-dtags) # so the path serves its libraries' too
set_target_properties(tensorscope-check PROPERTIES INSTALL_RPATH $ORIGIN/../lib/tensorscope)
install(TARGETS tensorscope-check RUNTIME_DEPENDENCY_SET libraries COMPONENT check EXCLUDE_FROM_ALL)
install(RUNTIME_DEPENDENCY_SET libraries DESTINATION lib/tensorscope COMPONENT check EXCLUDE_FROM_ALL
    PRE_EXCLUDE_REGEXES "^(ld-linux.*|libc|libm|libmvec|libresolv|libOpenCL|libtensorscope-kernels)\\.so")
install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/ DESTINATION lib/tensorscope COMPONENT check EXCLUDE_FROM_ALL)
foreach(task device threads)
    add_test(NAME check_${task} COMMAND tensorscope-check ${task})
endforeach()

add_executable(fuzz fuzz/target.cpp)
target_link_libraries(fuzz PRIVATE engine PkgConfig::Hdf5)
if(WITH_LIBFUZZER)
    target_compile_definitions(fuzz PRIVATE WITH_LIBFUZZER)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()

# These drive the program from outside, with h5py and NumPy as the other side.
find_program(PYTHON python3 HINTS /usr/bin REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS outside/test_*.py)
foreach(script IN LISTS scripts)
    cmake_path(GET script STEM suite)
    add_test(NAME ${suite} COMMAND ${PYTHON} -B ${script})
    set_tests_properties(${suite} PROPERTIES ENVIRONMENT
        "TENSORSCOPE=$<TARGET_FILE:tensorscope>;FUZZ=$<TARGET_FILE:fuzz>;LUPDATE=$<TARGET_FILE:Qt6::lupdate>;LANGUAGE=en")
endforeach()

get_property(engine_layers GLOBAL PROPERTY ENGINE_LAYERS)
get_property(widget_layers GLOBAL PROPERTY WIDGET_LAYERS)
list(TRANSFORM engine_layers PREPEND engine/)
list(TRANSFORM widget_layers PREPEND widgets/)
list(JOIN engine_layers " " engine_layers)
list(JOIN widget_layers " " widget_layers)
set_property(TEST test_structure APPEND PROPERTY ENVIRONMENT "LAYERS=${engine_layers} ${widget_layers} app/cli app/window")

add_custom_target(pictures COMMAND tests pictures ofLessons ofFiles)
set(translations ${PROJECT_SOURCE_DIR}/resources/translations)
add_custom_target(translations
    COMMAND ${PYTHON} ${translations}/update.py $<TARGET_FILE:Qt6::lupdate> ${translations}/tensorscope_zh_CN.ts)
