ansatz_module(exchange USES io model)
