# yaml-language-server: $schema=../docs/config.schema.json
#
# Levels for a game: gridpress build configs/game.yaml
# Every key is optional, and paths start from this file. docs/config.md lists them all.

pack:
  title: Little Pictures
  author: Gridpress
  license: CC0-1.0

output: ../output

ingest:
  inputs:
    - ../input_images
    # An entry can have ingest keys of its own:
    # - {path: sheets/tiles.png, sheet: {tile: 16, spacing: 1}}
    # - {path: icons/*.png, size: 20x20, mode: mono}
  max_colors: 6

disambiguate:
  method: edits         # change the few cells that show least; `givens` reveals cells instead
  max_edits: 12

gate:
  require: line         # every level can be solved one line at a time

curate:
  order: difficulty
  drop_duplicates: true # mirror images and recolours too

emit:
  levels: [level, json] # also webpbn, non, olsak, ...
  saves: true
  report: true
  book: true
  play: true            # play/index.html, to try the levels in a browser

book:
  per_page: 2
