#pragma once

#include "engine/values/family.h"

namespace tensorscope {

/// The dtype in which two tensors combine. Throws where the family defines none.
DType promote(DType a, DType b, Family family);

/// The dtype in which a tensor combines with a Python number of that kind.
DType promoteWithPython(DType tensor, Kind number, Family family);

/// The dtype that a Python number of that kind becomes on its own.
DType defaultDType(Kind number, Family family);

/// The dtype in which functions such as tanh compute on `dtype`.
DType inexactType(DType dtype, Family family);

} // namespace tensorscope
