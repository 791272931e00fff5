#pragma once

/// Marks what the program calls in the kernel library, which is built for several processors.
#define KERNEL_ENTRY __attribute__((visibility("default")))
