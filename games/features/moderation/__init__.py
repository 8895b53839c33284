"""Reports, blocks, sanctions and appeals, and the admin's pages for them."""
