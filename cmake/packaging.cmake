# What `cmake --install` and CPack deliver. The component cli needs no Qt; gui adds the window.
include(GNUInstallDirs)

install(TARGETS ansatz-cli COMPONENT cli)
install(FILES packaging/ansatz-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT cli)
install(DIRECTORY resources/examples DESTINATION ${CMAKE_INSTALL_DATADIR}/ansatz COMPONENT cli
  PATTERN *.png EXCLUDE PATTERN *.runs EXCLUDE)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/ansatz-cli COMPONENT cli)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/ansatz-cli COMPONENT cli)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/ansatz-cli RENAME copyright
  COMPONENT cli)

# The window holds its examples, manual and translations as resources.
if(ANSATZ_GUI)
  set(data ${CMAKE_INSTALL_DATADIR})
  install(TARGETS ansatz COMPONENT gui)
  install(FILES packaging/ansatz.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT gui)
  install(FILES packaging/ansatz.desktop DESTINATION ${data}/applications COMPONENT gui)
  install(FILES packaging/org.ansatz.Ansatz.metainfo.xml DESTINATION ${data}/metainfo COMPONENT gui)
  install(FILES packaging/ansatz.xml DESTINATION ${data}/mime/packages COMPONENT gui)
  install(FILES resources/icons/ansatz.svg DESTINATION ${data}/icons/hicolor/scalable/apps
    COMPONENT gui)
  install(FILES LICENSE DESTINATION ${data}/doc/ansatz RENAME copyright COMPONENT gui)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Ansatz developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Workbench for training neural networks without code")
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_CLI_PACKAGE_NAME ansatz-cli)
set(CPACK_DEBIAN_CLI_PACKAGE_SUGGESTS openmpi-bin)
set(CPACK_DEBIAN_CLI_DESCRIPTION "The command line, which trains projects with no display.")
set(CPACK_DEBIAN_GUI_PACKAGE_NAME ansatz)
# Plugins and fonts are loaded at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_GUI_PACKAGE_DEPENDS
  "ansatz-cli (= ${PROJECT_VERSION}), qt6-qpa-plugins, fonts-dejavu-core, fonts-dejavu-extra")
set(CPACK_DEBIAN_GUI_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-wqy-microhei")
set(CPACK_DEBIAN_GUI_DESCRIPTION "The window, for equations, tables, images and many labels.")
include(CPack)
