find_package(Qt6 REQUIRED COMPONENTS Widgets Concurrent PrintSupport Svg LinguistTools)
find_package(QCustomPlotQt6 REQUIRED)

ansatz_module(gui USES post LINKS spdlog::spdlog)
target_link_libraries(ansatz_gui PUBLIC Qt6::Widgets Qt6::Concurrent Qt6::PrintSupport Qt6::Svg
  QCustomPlotQt6::QCustomPlotQt6)
set_target_properties(ansatz_gui PROPERTIES
  AUTOMOC ON AUTOUIC ON AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui)
# Widgets spend their time in Qt, and this level builds much faster.
target_compile_options(ansatz_gui PRIVATE $<$<CONFIG:Release>:-O1>)
if(ANSATZ_PCH)
  target_precompile_headers(ansatz_gui PRIVATE <QtWidgets>)
endif()

set(resource_folder ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS
  ${resource_folder}/icons/* ${resource_folder}/examples/*)
# An example that is trained in place leaves its runs beside it.
list(FILTER resources EXCLUDE REGEX "\\.runs/")
qt_add_resources(ansatz_gui resources PREFIX / BASE ${resource_folder} FILES ${resources})

# The manual, with the README for its list of pages.
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(ansatz_gui manual PREFIX / BASE ${PROJECT_SOURCE_DIR}
  FILES ${manual} ${PROJECT_SOURCE_DIR}/README.md)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translations(ansatz_gui TS_FILES ${translations} RESOURCE_PREFIX /translations
  LRELEASE_OPTIONS -silent)

add_executable(ansatz main.cpp)
target_link_libraries(ansatz PRIVATE ansatz_gui)
ansatz_warnings(ansatz)
