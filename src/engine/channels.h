// The derivatives that travel through the network beside each value (Taylor mode).
#pragma once
