# Keys at the top apply to every picture in this folder and below it.
author: Gridpress

# The title shows before solving, and the description after. A picture with no
# entry takes its title from its file name.
animals/cat.png: {title: Lap Warmer, description: 'A cat, sitting with its tail up.'}
animals/owl.png: {title: Night Shift, description: An owl on its branch.}
animals/whale.bmp: {title: Deep Breath, description: 'A whale, spouting.'}
animals/frog.png: {title: Pond Life, description: A frog.}
garden/cherries.png: {title: Two of a Kind, description: A pair of cherries.}
places/lighthouse.png: {title: Keep Clear, description: A lighthouse on its rock.}
places/windmill.png: {title: Daily Grind, description: A windmill.}
things/teapot.png: {title: Four O'Clock, description: A teapot.}
things/steam-engine.png: {title: Right on Time, description: A steam engine.}
