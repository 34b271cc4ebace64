# Drawing needs no widgets, so the command line can export figures without a display.
file(GLOB drawing_sources CONFIGURE_DEPENDS drawing/*.cpp figures/*.cpp)
add_library(sukima_figures STATIC ${drawing_sources})
target_link_libraries(sukima_figures PUBLIC sukima_core Qt6::Gui Qt6::Svg)
# The engine has a "slots" of its own.
target_compile_definitions(sukima_figures PUBLIC QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)
target_precompile_headers(sukima_figures PRIVATE <QPainter> <QPainterPath> <QCoreApplication> ${SUKIMA_STANDARD_HEADERS})
