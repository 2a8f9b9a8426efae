ansatz_module(project USES train multilabel)
