ansatz_module(supervised USES train)
