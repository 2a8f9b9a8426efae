ansatz_module(post USES run)
