#include "core/capture/traffic/traffic.h"
