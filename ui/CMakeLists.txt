# Drawing needs no widgets, so the command line can export figures without a display.
file(GLOB drawing_sources CONFIGURE_DEPENDS drawing/*.cpp figures/*.cpp)
add_library(sukima_figures STATIC ${drawing_sources})
target_link_libraries(sukima_figures PUBLIC sukima_core Qt6::Gui Qt6::Svg)
# The engine has a "slots" of its own.
target_compile_definitions(sukima_figures PUBLIC QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)
target_precompile_headers(sukima_figures PRIVATE <QPainter> <QPainterPath> <QCoreApplication> ${SUKIMA_STANDARD_HEADERS})

find_package(QCustomPlotQt6 REQUIRED)
file(GLOB_RECURSE window_sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER window_sources EXCLUDE REGEX "/ui/(drawing|figures)/")
add_library(sukima_window STATIC ${window_sources})
set_target_properties(sukima_window PROPERTIES AUTOMOC ON)
target_link_libraries(sukima_window PUBLIC sukima_figures Qt6::Widgets PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
# The time goes to the engine and to Qt; optimising the wiring between them harder only slows the build.
target_compile_options(sukima_window PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
target_precompile_headers(sukima_window PRIVATE ${SUKIMA_STANDARD_HEADERS} <QApplication> <QPainter> <QTableView>
                          <ui/document/panel.h> <ui/widgets/table_view.h> <ui/widgets/figure_view.h>)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
list(FILTER resources EXCLUDE REGEX "/resources/analysers/")
qt_add_resources(sukima_window resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
qt_add_lrelease(sukima_window TS_FILES ${PROJECT_SOURCE_DIR}/translations/sukima_ja.ts QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent)
qt_add_resources(sukima_window translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
