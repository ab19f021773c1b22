# Traits that the regions' ground_traps.yaml share.
traits:
  trap_wakes:
    script: ground/scripts/trap_wakes.rhai
    params: { steps: 12 }
  # For a warning effect on cells: when it ends, it adds a field to them.
  leaves_field:
    script: ground/scripts/leaves_field.rhai
    params: { field: , amount: 100 }
    ids: { field: fields }
