file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(widgets STATIC ${sources})
set_target_properties(widgets PROPERTIES AUTOMOC ON)
target_link_libraries(widgets PUBLIC engine Qt6::Widgets)
qt_add_resources(widgets resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES
    ${PROJECT_SOURCE_DIR}/resources/theme.qss
    ${PROJECT_SOURCE_DIR}/resources/icons/chevron.svg
    ${PROJECT_SOURCE_DIR}/resources/icons/tensorscope.svg
    ${PROJECT_SOURCE_DIR}/resources/samples/tour.tensors)
target_compile_definitions(widgets PUBLIC QT_NO_SIGNALS_SLOTS_KEYWORDS)
