"""Step through a dialogue beside its scene, boxes and links."""

from mdcr_explore.ui.components import viewer

viewer()
