#include "engine/explain/axis_origins.h"

#include "engine/explain/history.h"
#include "engine/values/conversion.h"

#include <algorithm>

namespace tensorscope {
namespace {

class Matcher {
public:
    Matcher(const CallRecord& call, const Value& result, Context& context)
        : origins(result.shape().size()), call_(call), result_(result), operands_(operandsOf(call)),
          context_(context) {}

    void match(AxisRule rule) {
        if (operands_.empty() || rule == AxisRule::None)
            return;
        const bool keepsRank = rankOf(0) == rank();
        if (rule == AxisRule::Reshaped)
            byPitch();
        else if (rule == AxisRule::Broadcast)
            fromTheRight(0);
        else if (rule == AxisRule::MatrixProduct && operands_.size() == 2)
            asProduct();
        else if (rule == AxisRule::Lettered)
            byLetters();
        else if (isView())
            byStrides();
        else if (rule == AxisRule::Reordered && result_.sparse() != nullptr)
            origins = {{{0, 1}}, {{0, 0}}};
        else if (keepsRank && rule != AxisRule::Reordered)
            byPlace({});
        else if (rule == AxisRule::Reduced)
            byPlace(axesGiven(rankOf(0)));
        else if (rule == AxisRule::Stacked)
            aroundNewAxis();
        else
            byLength();
    }

    std::vector<std::vector<OperandAxis>> origins;

private:
    Index rank() const { return std::ssize(origins); }
    Index rankOf(std::size_t operand) const { return std::ssize(operands_[operand].shape()); }
    const Value& argument(std::string_view name) const { return call_.arguments[call_.op().position(name)]; }

    bool isView() const {
        return result_.is<Tensor>() && operands_[0].is<Tensor>() && result_.dtype() == operands_[0].dtype() &&
               result_.as<Tensor>()->storageId() == operands_[0].as<Tensor>()->storageId();
    }

    Axes axesGiven(Index among) const {
        Axes axes = argument("axis").is<None>() ? identityAxes(among) : toIndices(argument("axis"), context_);
        for (Index& axis : axes)
            axis += axis < 0 ? among : 0;
        return axes;
    }

    /// Gives each axis that has no origin yet the first unused axis of that operand which fits.
    void pair(std::size_t operand, const Axes& candidates, const std::function<bool(Index, Index)>& fit) {
        for (Index axis = 0; axis < rank(); ++axis) {
            const auto found = std::ranges::find_if(candidates, [&](Index own) {
                const auto takesIt = [&](const std::vector<OperandAxis>& taken) {
                    return !taken.empty() && taken.front().operand == operand && taken.front().axis == own;
                };
                return fit(axis, own) && std::ranges::none_of(origins, takesIt);
            });
            if (origins[axis].empty() && found != candidates.end())
                origins[axis].push_back({operand, *found});
        }
    }

    void byPlace(const Axes& dropped) {
        for (std::size_t operand = 0; operand < operands_.size(); ++operand)
            for (Index own = 0, axis = 0; rankOf(operand) == rankOf(0) && own < rankOf(0) && axis < rank();
                 ++own)
                if (!std::ranges::contains(dropped, own))
                    origins[axis++].push_back({operand, own});
    }

    void aroundNewAxis() {
        const Index added = axesGiven(rank()).front();
        for (Index own = 0; own < rankOf(0); ++own)
            origins[own < added ? own : own + 1].push_back({0, own});
    }

    void byLength() {
        for (std::size_t operand = 0; operand < operands_.size(); ++operand)
            pair(operand, identityAxes(rankOf(operand)), [&](Index axis, Index own) {
                return result_.shape()[axis] == operands_[operand].shape()[own];
            });
    }

    /// An axis survives a reshape if it is neither split nor merged.
    void byPitch() {
        const Shape& before = operands_[0].shape();
        const Shape pitches = rowMajorStrides(result_.shape());
        const Shape pitchesBefore = rowMajorStrides(before);
        pair(0, identityAxes(rankOf(0)), [&](Index axis, Index own) {
            return result_.shape()[axis] == before[own] && pitches[axis] == pitchesBefore[own];
        });
    }

    void byStrides() {
        const Layout& now = result_.as<Tensor>()->layout();
        const Layout& before = operands_[0].as<Tensor>()->layout();
        const Axes longestFirst = before.memoryOrder();
        pair(0, longestFirst, [&](Index axis, Index own) {
            return now.shape[axis] == before.shape[own] &&
                   std::abs(now.strides[axis]) == std::abs(before.strides[own]);
        });
        pair(0, longestFirst, [&](Index axis, Index own) {
            const Index stride = before.strides[own];
            if (stride == 0 || now.strides[axis] == 0)
                return stride == now.strides[axis] && now.shape[axis] > 1;
            const Index step = std::abs(now.strides[axis] / stride);
            return now.strides[axis] % stride == 0 && before.shape[own] > 1 &&
                   (now.shape[axis] - 1) * step < before.shape[own];
        });
    }

    /// Aligns the shapes as broadcasting does, leaving out the last `skipped` axes of each operand.
    /// An axis that is stretched comes second to one that is not.
    void fromTheRight(Index skipped, Index skippedInResult = 0) {
        for (const bool stretched : {false, true}) {
            for (std::size_t operand = 0; operand < operands_.size(); ++operand) {
                for (Index own = rankOf(operand) - skipped - 1, axis = rank() - skippedInResult - 1;
                     own >= 0 && axis >= 0; --own, --axis)
                    if ((operands_[operand].shape()[own] != result_.shape()[axis]) == stretched)
                        origins[axis].push_back({operand, own});
            }
        }
    }

    void asProduct() {
        Index axis = rank();
        if (rankOf(1) > 1)
            origins[--axis].push_back({1, rankOf(1) - 1});
        if (rankOf(0) > 1)
            origins[--axis].push_back({0, rankOf(0) - 2});
        fromTheRight(2, rank() - axis);
    }

    void byLetters() {
        std::string subscripts = *argument("subscripts").as<std::string>();
        std::erase(subscripts, ' ');
        const std::size_t arrow = subscripts.find("->");
        if (arrow == std::string::npos || std::ranges::count(subscripts, ',') + 1 != std::ssize(operands_)) {
            byLength();
            return;
        }
        // Letters after the dots count from the right.
        const auto axisOf = [](std::string_view letters, std::size_t at, Index rank) {
            return static_cast<Index>(letters.find('.') < at ? rank - (letters.size() - at) : at);
        };
        const std::string_view output = std::string_view(subscripts).substr(arrow + 2);
        std::string_view inputs = std::string_view(subscripts).substr(0, arrow);
        for (std::size_t operand = 0; operand < operands_.size(); ++operand) {
            const std::string_view own = inputs.substr(0, inputs.find(','));
            inputs.remove_prefix(std::min(own.size() + 1, inputs.size()));
            for (std::size_t at = 0; at < own.size(); ++at)
                if (const std::size_t place = output.find(own[at]);
                    own[at] != '.' && place != std::string::npos)
                    origins[axisOf(output, place, rank())].push_back(
                        {operand, axisOf(own, at, rankOf(operand))});
        }
        byLength();
    }

    const CallRecord& call_;
    const Value& result_;
    std::vector<Value> operands_;
    Context& context_;
};

} // namespace

std::vector<Value> operandsOf(const CallRecord& call) {
    std::vector<Value> operands;
    for (const Value& argument : call.arguments)
        if (argument.isTensor() || (argument.items() != nullptr && argument.as<Sequence>()->holdsTensors))
            operands.append_range(tensorsIn(argument));
    return operands;
}

std::vector<std::vector<OperandAxis>> axisOrigins(const CallRecord& call, const Value& result,
                                                  Context& context) {
    Matcher matcher(call, result, context);
    matcher.match(call.op().teaching.axes);
    return std::move(matcher.origins);
}

} // namespace tensorscope
