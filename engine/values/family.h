#pragma once

#include "engine/support/error.h"
#include "engine/tensor/dtype.h"

namespace tensorscope {

class Context;
class Tensor;

/// The library whose rules a value follows. Code asks `rulesOf` what to do, and never compares a family with
/// one of these: a further library would then get some other library's behaviour without a word.
enum class Family : std::uint8_t { MindSpore, NumPy };

inline constexpr std::array allFamilies{Family::MindSpore, Family::NumPy};
/// The sparse classes are this library's, and so are the functions that need no module.
inline constexpr Family homeFamily = Family::MindSpore;

/// All that sets one library apart. No field has a default, so a table that leaves one out gets a warning.
struct FamilyRules {
    struct Names {
        /// "NumPy"
        std::string_view library;
        /// "ndarray". Its methods are spelled "<ndarray>.sum".
        std::string_view tensorClass;
        /// As `type` gives it: "numpy.ndarray".
        std::string_view qualifiedClass;
        /// What the window calls one of its tensors.
        Message title;
        /// What its spellings start with.
        std::vector<std::string_view> prefixes;
        /// The modules that hold its dtypes.
        std::vector<std::string_view> dtypeModules;
        /// As a workbook writes it: "np.float32".
        std::string (*dtypeCode)(DType dtype);
        /// Code for one of its tensors, from code for a NumPy array.
        std::string (*fromArrayCode)(const std::string& array);
        /// The same from code for a tensor of homeFamily.
        std::string (*fromHomeCode)(const std::string& tensor);
        /// Whether forms write an initializer as one, and not as the plain op that it amounts to.
        bool hasInitializers;
    } names;

    struct Promotion {
        /// Where tensors of several families meet, the highest decides.
        int precedence;
        /// What a Python float becomes on its own.
        DType defaultFloat;
        /// The float in which functions such as tanh compute on integers.
        DType (*floatFor)(DType integers);
        /// Whether an integer beside a float takes that float's dtype, however narrow it is.
        bool floatsAbsorbIntegers;
        /// Whether uint16, uint32 and uint64 combine with other numbers.
        bool mixesWideUnsigned;
        /// Whether joins and matrix products promote, as elementwise ops do.
        bool mixesInJoinsAndProducts;
        /// See Trait::ScalarsYield.
        bool scalarsYield;
        /// Whether np.float64 counts as a Python float, unless it comes first.
        bool float64ScalarsAreWeak;
    } promotion;

    /// The dtypes of results, where no `dtype=` is given.
    struct ResultTypes {
        /// Of a sum or a product of integers or bools.
        DType (*total)(DType input);
        /// The same for `cumsum` and `cumprod`.
        DType (*runningTotal)(DType input, bool isProduct);
        /// Nothing if the mean of integers keeps their dtype.
        std::optional<DType> integerMean;
        /// Of `argsort`, `argmin` and `count_nonzero`.
        DType positions;
        /// Of `full` and `linspace`; nothing if it follows from their arguments.
        std::optional<DType> full, linspace;
        /// Whether `abs` of a complex tensor is complex.
        bool complexMagnitudes;
        /// Whether `** 2` is `square`, which gives bools another dtype than `power` does.
        bool squaresForPowerOfTwo;
        /// Whether `arange` takes its step from the first two elements, once they are in the dtype.
        bool arangeStepsInDType;
    } results;

    struct Scalars {
        /// Whether a result of rank 0 is a scalar, which is a copy and cannot be assigned to.
        bool areAType;
        /// Whether the tensors that are no scalars have a hash.
        bool tensorsHaveHash;
    } scalars;

    struct Memory {
        /// Whether `+=` writes into the storage. If not, it makes a new tensor, which other names do not see.
        bool updatesInPlace;
        /// Whether results such as copies, joins and sums keep their operands' order of axes in memory.
        bool keepsAxisOrder;
        /// Whether the constructor and `astype` give back a tensor of this family that has the dtype already.
        bool reusesUnconverted;
        /// Whether `flip` and a slice with a negative step are views.
        bool flipsAsView;
        /// Whether `+a` is `a` itself.
        bool positiveIsSame;
        /// Whether `meshgrid` gives broadcast views of its vectors.
        bool gridsAreViews;
        /// Whether an `einsum` of one operand is a view, if it sums over nothing.
        bool einsumGivesViews;
    } memory;

    struct Shapes {
        /// Whether `axis=()` reduces every axis, and not none.
        bool noAxesMeansAll;
        /// Whether `squeeze` passes over a named axis that is longer than 1.
        bool squeezeSkipsLongAxes;
        /// Whether -1 in `broadcast_to` keeps an axis as it is.
        bool broadcastTakesMinusOne;
        /// Whether a contiguous copy of rank 0 gets an axis.
        bool contiguousAddsAxis;
        /// Whether the pieces of a split come as a list, and not as a tuple.
        bool splitsIntoList;
        /// Whether several axes may be given as a list.
        bool takesAxisLists;
        /// Whether `svd` gives (s, U, V), and not (U, s, Vᴴ).
        bool singularValuesFirst;
    } shapes;

    struct Printing {
        std::string (*tensorRepr)(const Tensor& tensor, Context& context);
        std::string (*dtypeStr)(DType dtype);
        std::string (*dtypeRepr)(DType dtype);
        /// Whether an f-string shows a tensor of rank 0 as the Python number that it converts to.
        bool formatsAsPython;
    } printing;
};

const FamilyRules& rulesOf(Family family);

// One file each.
const FamilyRules& mindSporeRules();
const FamilyRules& numPyRules();

inline std::string toText(Family family) {
    return std::string(rulesOf(family).names.library);
}

/// How a workbook of that family spells it: "np.float32", "mstype.float32".
inline std::string spelled(DType dtype, Family family) {
    return rulesOf(family).names.dtypeCode(dtype);
}

} // namespace tensorscope
