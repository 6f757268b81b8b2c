# Bindings that are fixed at start-up. Most clusters leave this empty and use SyncStateBindings.
syncConfigs: []
