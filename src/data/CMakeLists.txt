ansatz_module(data USES core io)
