name: Gridpress
description: Reject unfair puzzles, and levels that are out of date with their art.

inputs:
  paths:
    description: Files and folders to judge, one a line. By default, the config's inputs.
    default: ""
  config:
    description: A Gridpress config.
    default: ""
  require:
    description: The status that passes, line or unique. By default, the config's.
    default: ""
  up-to-date:
    description: If true, also fail when the config's levels are out of date with its art.
    default: "false"

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v5
      with:
        python-version: "3.12"
        update-environment: false

    - name: Install Gridpress
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/gridpress"
        for scripts in "$RUNNER_TEMP"/gridpress/{bin,Scripts}; do
          if [ -d "$scripts" ]; then
            "$scripts/python" -m pip install --quiet "$GITHUB_ACTION_PATH"
            echo "GRIDPRESS=$scripts/gridpress" >> "$GITHUB_ENV"
          fi
        done

    # Inputs reach the script through its environment, so that no file name is run as code.
    - name: Judge the puzzles
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        CONFIG: ${{ inputs.config }}
        REQUIRE: ${{ inputs.require }}
        UP_TO_DATE: ${{ inputs.up-to-date }}
      run: |
        paths=()
        while IFS= read -r path; do
          if [ -n "$path" ]; then paths+=("$path"); fi
        done <<< "$PATHS"
        status=0
        "$GRIDPRESS" check --format github ${CONFIG:+--config "$CONFIG"} \
          ${REQUIRE:+--require "$REQUIRE"} -- "${paths[@]}" || status=$?
        if [ "$UP_TO_DATE" = true ]; then
          "$GRIDPRESS" build --check ${CONFIG:+--config "$CONFIG"} || status=$?
        fi
        exit "$status"
