- id: gridpress-check
  name: Puzzles are fair
  description: Judge the changed pictures and puzzle files as they are.
  entry: gridpress check
  language: python
  files: (?i)\.(png|bmp|gif|non|nonpack|pbn|g|woven|mk|nin|cwd)$
  exclude: (?i)\.mask\.png$
  require_serial: true

- id: gridpress-levels
  name: Levels are up to date
  description: Fail if the committed levels are not those that the art makes now.
  entry: gridpress build --check
  language: python
  pass_filenames: false
  always_run: true
