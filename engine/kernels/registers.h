#pragma once

// What the kernels need of a processor: the register types Floats, Doubles and Lanes (of 64-bit words),
// SLEEF's functions for them, the quick functions, productOfLowHalves and, under HALVES_IN_REGISTERS,
// halfLoop.

#if defined(__x86_64__) && !defined(PORTABLE_KERNELS)
#include "engine/kernels/x86_registers.h"
#else
#include "engine/kernels/portable_registers.h"
#endif
