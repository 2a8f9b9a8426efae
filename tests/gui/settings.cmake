if(ANSATZ_PCH)
  target_precompile_headers(${target} PRIVATE <QtWidgets>)
endif()
