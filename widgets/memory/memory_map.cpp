#include "widgets/memory/memory_map.h"

#include "engine/eval/derivation.h"
#include "engine/explain/choice.h"
#include "engine/explain/formula.h"
#include "engine/tensor/number_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/drawing/tensor_block.h"
#include "widgets/memory/bits_scene.h"
#include "widgets/memory/storage_strip.h"

#include <algorithm>
#include <set>

#include <QObject>

namespace tensorscope {
namespace {

bool isInside(const View& view, Index offset) {
    return offset >= 0 && offset < view.node->size();
}

/// As Excerpt::of, but a cell outside the storage has no value.
void read(MemoryMap::Sharer& sharer, Context& context) {
    Excerpt& excerpt = sharer.excerpt;
    const View& view = sharer.view;
    const Layout cells = view.layout.window(excerpt.window.origin, excerpt.window.extent);
    Shape offsets(cells.size());
    for (Index i = 0; i < cells.size(); ++i)
        offsets[i] = cells.offsetOf(i);
    if (std::ranges::all_of(offsets, [&](Index offset) { return isInside(view, offset); })) {
        excerpt = Excerpt::read(view, excerpt.window, context);
        return;
    }
    excerpt.texts.clear();
    for (const Index offset : offsets)
        excerpt.texts << (isInside(view, offset)
                              ? qt(briefText(valueOf(view.with({offset, {}, {}}), context)))
                              : "✕");
}

Shape byteStridesOf(const View& view) {
    Shape strides = view.layout.strides;
    for (Index& stride : strides)
        stride *= itemSize(view.dtype());
    return strides;
}

} // namespace

Shape MemoryMap::shapeOf(int part) const {
    return part == storagePart ? Shape{storageSize()}
                               : sharers_[std::max(part - storagePart, 0)].view.shape();
}

Index MemoryMap::offsetOf(const Sharer& sharer, const Shape& coordinates) const {
    return sharer.view.layout.offsetAt(coordinates) * itemSize(sharer.view.dtype()) / itemBytes();
}

Shape MemoryMap::waypoints() const {
    if (!address_)
        return {offset_.value_or(0)};
    const Sharer& sharer = sharers_[address_->sharer];
    Shape partial(address_->coordinates.size(), 0);
    Shape offsets{offsetOf(sharer, partial)};
    for (std::size_t axis = 0; axis < partial.size(); ++axis) {
        partial[axis] = address_->coordinates[axis];
        offsets.push_back(offsetOf(sharer, partial));
    }
    return offsets;
}

void MemoryMap::focusOn(const Spot& spot, bool holdsStill, bool withBits, double width, Context& context) {
    offset_.reset();
    address_.reset();
    value_.reset();
    if (spot.part == storagePart) {
        offset_ = spot.position[0];
        if (const std::vector<Shape> found = coordinatesAt(subject().view.layout, *offset_, 1);
            !found.empty())
            address_ = {0, found.front()};
    } else if (spot) {
        address_ = {static_cast<std::size_t>(std::max(spot.part - storagePart, 0)), spot.position};
        offset_ = offsetOf(sharers_[address_->sharer], spot.position);
    }
    for (std::size_t number = 0; number < sharers_.size(); ++number) {
        Sharer& sharer = sharers_[number];
        const Window before = sharer.excerpt.window;
        if (address_ && address_->sharer == number)
            sharer.excerpt.window.reveal(address_->coordinates);
        else if (offset_)
            for (const Shape& cell :
                 coordinatesAt(sharer.view.layout, *offset_ * itemBytes() / itemSize(sharer.view.dtype()), 1))
                sharer.excerpt.window.reveal(cell);
        if (sharer.excerpt.window != before || sharer.excerpt.texts.isEmpty())
            read(sharer, context);
    }
    readLines(holdsStill, width, context);
    if (withBits && offset_ && isInside(subject().view, *offset_)) {
        const View& view = sharers_[address_ ? address_->sharer : 0].view;
        value_ = valueOf(
            view.with({address_ ? view.layout.offsetAt(address_->coordinates) : *offset_, {}, {}}), context);
        converted_ = inEveryDType(*value_, context);
    }
}

void MemoryMap::readLines(bool holdsStill, double width, Context& context) {
    constexpr Index mostWholeLines = 3;
    const Index size = storageSize();
    if (holdsStill && !lines_.empty())
        return;
    qsizetype longest = std::max<qsizetype>(QString::number(size * itemBytes()).size(), 3);
    for (const QString& text : subject().excerpt.texts)
        longest = std::max(longest, text.size());
    const auto fitting = std::max<Index>(static_cast<Index>(width / (static_cast<double>(longest) + 1.5)), 4);
    const Index perLine = size <= fitting ? fitting : std::min<Index>(fitting / 4 * 4, 24);

    std::set<Index> numbers;
    for (Index line = 0; line * perLine < size && size <= mostWholeLines * perLine; ++line)
        numbers.insert(line);
    for (const Index offset : waypoints())
        if (offset >= 0 && offset < size)
            numbers.insert(offset / perLine);
    const std::vector<Excerpt> known = std::exchange(lines_, {});
    for (const Index line : numbers) {
        const Window window{{size}, {line * perLine}, {std::min(perLine, size - line * perLine)}};
        const auto found = std::ranges::find(known, window, &Excerpt::window);
        lines_.push_back(found != known.end() ? *found
                                              : Excerpt::read(wholeOf(subject().view.node), window, context));
    }
}

Scene MemoryMap::drawSharer(std::size_t number, double width) const {
    const Sharer& sharer = sharers_[number];
    const View& view = sharer.view;
    const auto style = [&](Index cell) {
        const Shape coordinates = sharer.excerpt.window.coordinates(cell);
        if (!isInside(view, view.layout.offsetAt(coordinates)))
            return CellStyle::wrong();
        return offsetOf(sharer, coordinates) == offset_ ? CellStyle::highlighted() : CellStyle::plain();
    };
    const QList<Run> title = titleRuns(sharer.name, view.shape(), sharer.axes) +
                             QList<Run>{{"\nstrides ", theme().muted}} +
                             tupleRuns(byteStridesOf(view), sharer.axes);
    return TensorBlock{title, sharer.excerpt, sharer.axes,
                       number == 0 ? Spot::subject : static_cast<int>(number) + storagePart, style}
        .draw(width);
}

Scene MemoryMap::draw(double width) const {
    std::vector<Scene> blocks;
    for (std::size_t number = 0; number < sharers_.size(); ++number)
        blocks.push_back(drawSharer(number, width));
    Scene scene = flowed(blocks, width, 32);

    const auto style = [&](Index offset) {
        const bool isUsed = !coordinatesAt(subject().view.layout, offset, 1).empty();
        return offset == offset_ ? CellStyle::highlighted()
               : isUsed          ? CellStyle::plain()
                                 : CellStyle::ghost(false);
    };
    StorageStrip strip{lines_, itemBytes(), storagePart, style, {}};
    const Shape stops = waypoints();
    for (std::size_t axis = 0; axis + 1 < stops.size(); ++axis)
        if (const Index count = address_.value().coordinates[axis];
            count > 0 && sharers_[address_.value().sharer].view.dtype() == subject().view.dtype())
            strip.hops.push_back({stops[axis], count, (stops[axis + 1] - stops[axis]) / count,
                                  theme().axis(sharers_[address_.value().sharer].axes[axis].color)});
    scene.addBelow(strip.draw(), 14);
    if (value_)
        scene.addBelow(drawBits(address_ ? qt(elementName(sharers_[address_->sharer].name.toStdString(),
                                                          address_->coordinates))
                                         : QObject::tr("storage") + QString("[%1]").arg(offset_.value()),
                                *value_, converted_, width),
                       16);
    return scene;
}

Paragraph MemoryMap::sum() const {
    const Sharer& sharer = sharers_[address_.value().sharer];
    const Index bytes = itemSize(sharer.view.dtype());
    const Shape strides = byteStridesOf(sharer.view);
    const QString cell = qt(elementName(sharer.name.toStdString(), address_.value().coordinates));
    Paragraph line{{{QObject::tr("%1 is at byte").arg(cell) + " "},
                    {QString::number(sharer.view.layout.offset * bytes), {}, true}},
                   Face::Code};
    for (std::size_t axis = 0; axis < strides.size(); ++axis)
        line.runs << Run{" + "}
                  << Run{QString(strides[axis] < 0 ? "%1×(%2)" : "%1×%2")
                             .arg(address_.value().coordinates[axis])
                             .arg(strides[axis]),
                         theme().axis(sharer.axes[axis].color), true};
    if (!strides.empty())
        line.runs << Run{" = "}
                  << Run{QString::number(sharer.view.layout.offsetAt(address_.value().coordinates) * bytes),
                         {},
                         true};
    return line;
}

QList<Paragraph> MemoryMap::caption() const {
    if (!offset_)
        return {};
    if (!address_)
        return {{{{QObject::tr("%1 skips the element at byte %2.")
                       .arg(subject().name, QString::number(*offset_ * itemBytes()))}}}};
    const View& view = sharers_[address_->sharer].view;
    const Index own = view.layout.offsetAt(address_->coordinates);
    QStringList remarks{QObject::tr("That is the offset, plus index × stride for each axis.")};
    if (!isInside(view, own))
        remarks << QObject::tr("It lies outside the storage, so no real tensor can have this layout.");
    else if (coordinatesAt(view.layout, own, 2).size() > 1)
        remarks << QObject::tr("Several cells read this one element; nothing is copied.");
    if (std::ranges::any_of(view.layout.strides, [](Index stride) { return stride < 0; }))
        remarks << QObject::tr("A negative stride walks backwards.");
    return {sum(), {{{remarks.join(' '), theme().muted}}}};
}

} // namespace tensorscope
