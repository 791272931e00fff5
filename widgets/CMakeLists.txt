# A folder may use those before it, and test_structure refuses any other include.
set_property(GLOBAL PROPERTY WIDGET_LAYERS
    common drawing pages files picture sparse memory explain statistics views forms inspector steps lessons)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(widgets STATIC ${sources})
set_target_properties(widgets PROPERTIES AUTOMOC ON UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH parent)
    cmake_path(GET parent FILENAME layer)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${layer})
endforeach()
target_link_libraries(widgets PUBLIC engine Qt6::Svg Qt6::Widgets)
target_compile_definitions(widgets PUBLIC QT_NO_SIGNALS_SLOTS_KEYWORDS)
target_precompile_headers(widgets PRIVATE ${STANDARD_HEADERS}
    <QApplication> <QBoxLayout> <QDialog> <QKeyEvent> <QLabel> <QPainter> <QPainterPath> <QPushButton> <QSettings>)

set(folder ${PROJECT_SOURCE_DIR}/resources)
file(GLOB resources CONFIGURE_DEPENDS ${folder}/theme.qss ${folder}/icons/* ${folder}/lessons/*)
qt_add_resources(widgets resources PREFIX / BASE ${folder} FILES ${resources})
qt_add_lrelease(widgets TS_FILES ${folder}/translations/tensorscope_zh_CN.ts QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(widgets translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
