<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Bits</name>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>sign</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>As other dtypes, where ≠ marks a value that changes:</source>
        <translation>转换为其他数据类型（≠ 表示值会改变）：</translation>
    </message>
    <message>
        <source>all ones</source>
        <translation>全为 1</translation>
    </message>
    <message>
        <source>infinity</source>
        <translation>无穷大</translation>
    </message>
    <message>
        <source>not a number</source>
        <translation>非数（NaN）</translation>
    </message>
    <message>
        <source>exponent</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>mantissa</source>
        <translation>尾数</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>saved
</source>
        <translation>已保存
</translation>
    </message>
    <message>
        <source>holds
</source>
        <translation>断言成立
</translation>
    </message>
    <message>
        <source>axis %1</source>
        <translation>轴 %1</translation>
    </message>
    <message>
        <source>%1 · %2 stored</source>
        <translation>%1 · 已存储 %2 个</translation>
    </message>
    <message>
        <source>%1 of %2 tensors</source>
        <translation>含 %2 个张量的 %1</translation>
    </message>
    <message>
        <source>no elements</source>
        <translation>没有元素</translation>
    </message>
    <message>
        <source>Pale cells had a say, as candidates or as indices, but were not taken.</source>
        <translation>浅色单元格作为候选值或索引影响了结果，但未被选取。</translation>
    </message>
    <message>
        <source>Dashed cells are broadcast: they repeat a real cell, and take no memory.</source>
        <translation>虚线单元格由广播得到：它们只是重复真实的单元格，不占内存。</translation>
    </message>
    <message>
        <source>It feeds %1 of the %2 cells of %3.</source>
        <translation>%3 的 %2 个单元格中，有 %1 个用到了它。</translation>
    </message>
    <message>
        <source>It feeds %1 of the %2 cells of %3 that are shown.</source>
        <translation>%3 当前显示的 %2 个单元格中，有 %1 个用到了它。</translation>
    </message>
    <message>
        <source>It has a say in %1 more.</source>
        <translation>它还间接影响另外 %1 个。</translation>
    </message>
    <message>
        <source>source</source>
        <translation>源头</translation>
    </message>
    <message>
        <source>The chain goes back further than is shown. Choose an earlier step to follow it.</source>
        <translation>计算链未显示完整。选择更早的步骤可继续追溯。</translation>
    </message>
    <message>
        <source>contiguous</source>
        <translation>连续</translation>
    </message>
    <message>
        <source>row-major, contiguous</source>
        <translation>行优先，连续</translation>
    </message>
    <message>
        <source>column-major, contiguous</source>
        <translation>列优先，连续</translation>
    </message>
    <message>
        <source>strided, not contiguous</source>
        <translation>跨步，不连续</translation>
    </message>
    <message>
        <source>storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>%1 is at byte</source>
        <translation>%1 的字节位置为</translation>
    </message>
    <message>
        <source>%1 skips the element at byte %2.</source>
        <translation>%1 跳过了字节位置 %2 处的元素。</translation>
    </message>
    <message>
        <source>That is the offset, plus index × stride for each axis.</source>
        <translation>即偏移加上各轴的“索引 × 步长”。</translation>
    </message>
    <message>
        <source>It lies outside the storage, so no real tensor can have this layout.</source>
        <translation>该位置在存储之外，因此真实的张量不可能有这种布局。</translation>
    </message>
    <message>
        <source>Several cells read this one element; nothing is copied.</source>
        <translation>多个单元格读取的是同一个元素，没有发生复制。</translation>
    </message>
    <message>
        <source>A negative stride walks backwards.</source>
        <translation>步长为负表示反向移动。</translation>
    </message>
    <message>
        <source>with the byte at which each element starts</source>
        <translation>标有各元素的起始字节位置</translation>
    </message>
    <message>
        <source>row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>%1 is empty: indptr[%2] = %3 and indptr[%4] = %5.</source>
        <translation>%1为空：indptr[%2] = %3，indptr[%4] = %5。</translation>
    </message>
    <message>
        <source>%1 holds entries indptr[%2] = %3 up to indptr[%4] = %5.</source>
        <translation>%1的存储项从 indptr[%2] = %3 起，到 indptr[%4] = %5 之前为止。</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Nothing is stored for [%1, %2], so it is zero.</source>
        <translation>[%1, %2] 处没有存储项，所以值为零。</translation>
    </message>
    <message>
        <source>indices[%1] is %2, so values[%1] is the whole of row %2. Its column %3 has the value %4.</source>
        <translation>indices[%1] 为 %2，所以 values[%1] 就是整个第 %2 行。其第 %3 列的值为 %4。</translation>
    </message>
    <message>
        <source>Entry %1 is in row %2, column %3 and has the value %4.</source>
        <translation>存储项 %1 位于第 %2 行第 %3 列，值为 %4。</translation>
    </message>
    <message>
        <source>Entry %1 is in row %2 and has the value %3.</source>
        <translation>存储项 %1 位于第 %2 行，值为 %3。</translation>
    </message>
    <message>
        <source>Entry %1 is in column %2 and has the value %3.</source>
        <translation>存储项 %1 位于第 %2 列，值为 %3。</translation>
    </message>
    <message>
        <source>%1 entries share this cell, and add up: %2.</source>
        <translation>此单元格有 %1 个存储项，它们的值相加：%2。</translation>
    </message>
    <message>
        <source>It is an explicit zero, which takes room like any entry.</source>
        <translation>它是显式存储的零，和其他存储项一样占用空间。</translation>
    </message>
    <message>
        <source>It is out of order: its cell comes before that of the entry before it.</source>
        <translation>它是乱序的：其单元格排在上一个存储项的单元格之前。</translation>
    </message>
    <message>
        <source>entries per row</source>
        <translation>每行存储项数</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最多 %1</translation>
    </message>
    <message>
        <source>up to %1,
averaged over %2</source>
        <translation>最多 %1，
每 %2 行取平均</translation>
    </message>
    <message>
        <source>A dot stands for %1 × %2 cells. The fullest holds %3.</source>
        <translation>每个点代表 %1 × %2 个单元格。最密的点含 %3 个存储项。</translation>
    </message>
    <message>
        <source>Click a part of the plot to zoom in, down to the entries.</source>
        <translation>单击图中某处可放大，直至看到各个存储项。</translation>
    </message>
    <message>
        <source>Entries in %1: %2. Click to zoom in.</source>
        <translation>%1 中有 %2 个存储项。单击可放大。</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>稠密</translation>
    </message>
    <message>
        <source>Empty columns: %1</source>
        <translation>空列：%1</translation>
    </message>
    <message>
        <source>Empty rows: %1</source>
        <translation>空行：%1</translation>
    </message>
    <message>
        <source>Explicit zeros: %1</source>
        <translation>显式零：%1</translation>
    </message>
    <message>
        <source>Duplicates: %1</source>
        <translation>重复项：%1</translation>
    </message>
    <message>
        <source>Out of order: %1</source>
        <translation>乱序项：%1</translation>
    </message>
    <message>
        <source>Dense stores every cell, zeros too. Read it row by row, and note what is not zero.</source>
        <translation>稠密格式存储每个单元格，零也不例外。逐行读取，记下非零值。</translation>
    </message>
    <message>
        <source>Row %1, column %2 holds %3, so these three numbers are noted.</source>
        <translation>第 %1 行第 %2 列的值为 %3，于是记下这三个数。</translation>
    </message>
    <message>
        <source>That was the last: the three arrays are the COO form.</source>
        <translation>这是最后一个：这三个数组就是 COO 格式。</translation>
    </message>
    <message>
        <source>indptr says where each row begins, so the row numbers can go. What is left is the CSR form.</source>
        <translation>indptr 指明了每行的起点，所以行号可以省去。剩下的就是 CSR 格式。</translation>
    </message>
    <message>
        <source>Count the entries of row %1, and add them on: indptr[%2] = %3 + %4 = %5.</source>
        <translation>数出第 %1 行的存储项个数并累加：indptr[%2] = %3 + %4 = %5。</translation>
    </message>
    <message>
        <source>Row %1 is empty, so y[%1] is 0 without any work.</source>
        <translation>第 %1 行为空，所以无需计算，y[%1] 就是 0。</translation>
    </message>
    <message>
        <source>in place</source>
        <translation>原地</translation>
    </message>
    <message>
        <source>view of %1</source>
        <translation>%1 的视图</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>view</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>runs when you choose Run step</source>
        <translation>选择“运行步骤”后运行</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is damaged, and crashed the HDF5 library. Tensorscope has restarted with your workbook, and will leave that file alone until it changes.</source>
        <translation>&apos;%1&apos; 已损坏，并导致 HDF5 库崩溃。Tensorscope 已重新启动并恢复了你的工作簿；在该文件更改之前，不会再读取它。</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>相对于 %1</translation>
    </message>
    <message>
        <source>Entries: %1 % of the cells. Dense is smaller than %2 above %3 %.</source>
        <translation>存储项占单元格的 %1%。超过 %3% 时，稠密格式比 %2 更省空间。</translation>
    </message>
    <message>
        <source>Entries: %1 % of the cells. At this shape, %2 is never smaller than dense.</source>
        <translation>存储项占单元格的 %1%。在此形状下，%2 不会比稠密格式更省空间。</translation>
    </message>
    <message>
        <source>Multiplying %1 by a vector takes one multiplication for each entry: %2 here, where dense takes %3.</source>
        <translation>%1 乘以向量时，每个存储项需要一次乘法：此处共 %2 次，而稠密格式需要 %3 次。</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>no step sets &apos;{}&apos;</source>
        <translation>没有步骤为 &apos;{}&apos; 赋值</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is the workbook itself; choose another name for the script</source>
        <translation>&apos;{}&apos; 是工作簿本身；请为脚本另取名称</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a tensor</source>
        <translation>&apos;{}&apos; 不是张量</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has no view &apos;{}&apos;; it has {}</source>
        <translation>&apos;{}&apos; 没有 &apos;{}&apos; 视图；可用的有 {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a cell of shape {}</source>
        <translation>&apos;{}&apos; 不是形状 {} 中的单元格</translation>
    </message>
    <message>
        <source>there is no OpenCL device: no driver is installed, or none works</source>
        <translation>没有 OpenCL 设备：未安装驱动程序，或驱动程序均不可用</translation>
    </message>
    <message>
        <source>the eigenvalues did not converge; does the matrix hold NaN or infinity?</source>
        <translation>特征值未收敛；矩阵是否含有 NaN 或无穷大？</translation>
    </message>
    <message>
        <source>the matrices of shape {} are empty</source>
        <translation>形状 {} 中的矩阵为空</translation>
    </message>
    <message>
        <source>the singular values did not converge; does the matrix hold NaN or infinity?</source>
        <translation>奇异值未收敛；矩阵是否含有 NaN 或无穷大？</translation>
    </message>
    <message>
        <source>the range is too narrow for its sigma</source>
        <translation>相对于 sigma，取值范围过窄</translation>
    </message>
    <message>
        <source>the matrix is singular</source>
        <translation>矩阵是奇异的</translation>
    </message>
    <message>
        <source>the matrix is not positive definite</source>
        <translation>矩阵不是正定的</translation>
    </message>
    <message>
        <source>this needs {} in memory at once, and the memory budget of {} has no room for it</source>
        <translation>此操作需要一次占用 {} 内存，而 {} 的内存预算已容纳不下</translation>
    </message>
    <message>
        <source>the system has no room for {}</source>
        <translation>系统无法分配 {} 内存</translation>
    </message>
    <message>
        <source>This is a copy. Axes {} and {} of {} run together in the new shape, so a step along axis {} would have to be {} × {} = {} bytes, but it is {}. No strides can describe that.</source>
        <translation>这是副本。{2} 的轴 {0} 和轴 {1} 在新形状中合并，因此沿轴 {3} 走一步必须是 {4} × {5} = {6} 字节，而实际是 {7} 字节。任何步长都无法描述这种排列。</translation>
    </message>
    <message>
        <source>This is a copy, because {} always copies.</source>
        <translation>这是副本，因为 {} 总是复制。</translation>
    </message>
    <message>
        <source>This is a copy, because {} has gaps, and {} gives a tensor without.</source>
        <translation>这是副本，因为 {} 的元素之间有间隙，而 {} 返回没有间隙的张量。</translation>
    </message>
    <message>
        <source>storage of {}</source>
        <translation>{} 的存储</translation>
    </message>
    <message>
        <source>wanted</source>
        <translation>目标形状</translation>
    </message>
    <message>
        <source>Transpose {}</source>
        <translation>转置 {}</translation>
    </message>
    <message>
        <source>Give {} a new axis</source>
        <translation>为 {} 添加新轴</translation>
    </message>
    <message>
        <source>Cut off what is too long</source>
        <translation>截去过长的部分</translation>
    </message>
    <message>
        <source>Exchange the operands</source>
        <translation>交换操作数</translation>
    </message>
    <message>
        <source>Join along axis {}</source>
        <translation>沿轴 {} 拼接</translation>
    </message>
    <message>
        <source>Reshape to {}</source>
        <translation>将形状改为 {}</translation>
    </message>
    <message>
        <source>it has no form of {}</source>
        <translation>目标库没有 {} 的对应写法</translation>
    </message>
    <message>
        <source>it has no form of {} with these arguments</source>
        <translation>目标库没有带这些参数的 {} 的对应写法</translation>
    </message>
    <message>
        <source>{} gives a view of a tensor that is assigned to, but there it would be a copy; take a copy() or assign earlier</source>
        <translation>{} 返回某个被赋值张量的视图，但在目标库中会是副本；请先 copy()，或提前赋值</translation>
    </message>
    <message>
        <source>it cannot assign through a slice with a negative step</source>
        <translation>目标库不能通过 step 为负的切片赋值</translation>
    </message>
    <message>
        <source>an assignment through arrays would not reach the other views of this tensor; take a copy() first</source>
        <translation>通过数组索引赋值不会反映到此张量的其他视图；请先 copy()</translation>
    </message>
    <message>
        <source>the script needs the name &apos;{}&apos; for itself; rename the variable</source>
        <translation>脚本自身需要使用名称 &apos;{}&apos;；请重命名该变量</translation>
    </message>
    <message>
        <source>it is still being computed</source>
        <translation>仍在计算中</translation>
    </message>
    <message>
        <source>step {} cannot be exported to {}: {}</source>
        <translation>步骤 {} 无法导出为 {}：{}</translation>
    </message>
    <message>
        <source>it cannot combine arrays with a negative step in one index; use two steps</source>
        <translation>目标库不能在一次索引中同时使用数组和负的 step；请分成两个步骤</translation>
    </message>
    <message>
        <source>give each assignment to elements a step of its own</source>
        <translation>请将每次对元素的赋值单独写成一个步骤</translation>
    </message>
    <message>
        <source>NumPy has no bfloat16</source>
        <translation>NumPy 没有 bfloat16</translation>
    </message>
    <message>
        <source>tensors that are passed with * cannot be exported; pass them one by one</source>
        <translation>用 * 传入的张量无法导出；请逐个传入</translation>
    </message>
    <message>
        <source>it has no {} of complex numbers</source>
        <translation>目标库的 {} 不支持复数</translation>
    </message>
    <message>
        <source>there, axis=() reduces every axis instead of none</source>
        <translation>在目标库中，axis=() 会归约所有轴，而不是不归约</translation>
    </message>
    <message>
        <source>it gives a tensor of rank 0 no axis for {}; reshape the tensor first</source>
        <translation>目标库的 {} 不能为 0 维张量指定 axis；请先改变张量的形状</translation>
    </message>
    <message>
        <source>it leaves the result of {} undefined for an empty tensor</source>
        <translation>目标库未定义 {} 对空张量的结果</translation>
    </message>
    <message>
        <source>a bound is beyond the range of {}; leave it out</source>
        <translation>有一个边界超出了 {} 的范围；请省略它</translation>
    </message>
    <message>
        <source>it cannot compare uint64 with signed integers exactly</source>
        <translation>目标库无法精确比较 uint64 与有符号整数</translation>
    </message>
    <message>
        <source>SciPy has no sparse {}</source>
        <translation>SciPy 的稀疏矩阵不支持 {}</translation>
    </message>
    <message>
        <source>it cannot compute {} on {}; convert the tensor with astype</source>
        <translation>目标库不能对 {1} 计算 {0}；请用 astype 转换张量</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has changed on disk or gone since it was loaded; load it again</source>
        <translation>&apos;{}&apos; 在加载后已被修改或已不存在；请重新加载</translation>
    </message>
    <message>
        <source>&apos;{}&apos; already exists; pass overwrite=True to replace it</source>
        <translation>&apos;{}&apos; 已存在；传入 overwrite=True 可将其替换</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a file</source>
        <translation>&apos;{}&apos; 不是文件</translation>
    </message>
    <message>
        <source>cannot write &apos;{}&apos;: {}</source>
        <translation>无法写入 &apos;{}&apos;：{}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; would need {}, but the disk has only {} free</source>
        <translation>&apos;{}&apos; 需要 {}，但磁盘只有 {} 可用空间</translation>
    </message>
    <message>
        <source>&apos;{}&apos; does not exist</source>
        <translation>&apos;{}&apos; 不存在</translation>
    </message>
    <message>
        <source>cannot open &apos;{}&apos;: {}</source>
        <translation>无法打开 &apos;{}&apos;：{}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is empty</source>
        <translation>&apos;{}&apos; 是空的</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is in none of the formats that Tensorscope reads: {}</source>
        <translation>&apos;{}&apos; 不属于 Tensorscope 可读取的格式：{}</translation>
    </message>
    <message>
        <source>there is nothing to save</source>
        <translation>没有可保存的内容</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is over 4 GiB, too large to append to safely; save to a new file</source>
        <translation>&apos;{}&apos; 超过 4 GiB，无法安全地追加（append）；请保存到新文件</translation>
    </message>
    <message>
        <source>cannot append to &apos;{}&apos;: it is not an {} file</source>
        <translation>无法追加（append）到 &apos;{}&apos;：它不是 {} 文件</translation>
    </message>
    <message>
        <source>HDF5 reports: {}</source>
        <translation>HDF5 报告：{}</translation>
    </message>
    <message>
        <source>a compressed chunk is damaged</source>
        <translation>有一个压缩数据块已损坏</translation>
    </message>
    <message>
        <source>a chunk has {} bytes instead of {}</source>
        <translation>有一个数据块为 {} 字节，应为 {} 字节</translation>
    </message>
    <message>
        <source>its data is stored in &apos;{}&apos;, outside the file&apos;s own folder, which is refused</source>
        <translation>其数据存放在 &apos;{}&apos;，位于该文件所在的文件夹之外，已拒绝读取</translation>
    </message>
    <message>
        <source>its data is stored in &apos;{}&apos;, which is missing</source>
        <translation>其数据存放在 &apos;{}&apos;，但找不到该文件</translation>
    </message>
    <message>
        <source>its virtual sources are nested more than {} deep</source>
        <translation>其虚拟数据源的嵌套超过 {} 层</translation>
    </message>
    <message>
        <source>its virtual source file &apos;{}&apos; is missing</source>
        <translation>找不到其虚拟数据源文件 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>its virtual source &apos;{}&apos; is missing from &apos;{}&apos;</source>
        <translation>在 &apos;{1}&apos; 中找不到其虚拟数据源 &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>cannot read &apos;{}&apos; in &apos;{}&apos;: {}</source>
        <translation>无法读取 &apos;{1}&apos; 中的 &apos;{0}&apos;：{2}</translation>
    </message>
    <message>
        <source>it needs filter {}, which is not installed</source>
        <translation>它需要过滤器 {}，但该过滤器未安装</translation>
    </message>
    <message>
        <source>it has a null dataspace, so it holds no elements</source>
        <translation>其数据空间为空（null），因此不含元素</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is truncated: it is shorter than its HDF5 header says</source>
        <translation>&apos;{}&apos; 不完整：它比 HDF5 文件头记录的长度短</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is a damaged HDF5 file, or is being written: {}</source>
        <translation>HDF5 文件 &apos;{}&apos; 已损坏或正在写入：{}</translation>
    </message>
    <message>
        <source>there is no &apos;{}&apos; in &apos;{}&apos;</source>
        <translation>&apos;{1}&apos; 中没有 &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>&apos;{}&apos; in &apos;{}&apos; is a group; give the key of a dataset in it. It holds: {}</source>
        <translation>&apos;{1}&apos; 中的 &apos;{0}&apos; 是一个组；请用 key 指定其中的数据集（dataset）。该组包含：{2}</translation>
    </message>
    <message>
        <source>the file already holds &apos;{}&apos;</source>
        <translation>文件中已有 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is truncated: it ends inside its header</source>
        <translation>&apos;{}&apos; 不完整：文件头被截断</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is a damaged .npy file: its header cannot be understood</source>
        <translation>.npy 文件 &apos;{}&apos; 已损坏：无法解析文件头</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is truncated: it has {} bytes, but shape {} needs {}</source>
        <translation>&apos;{}&apos; 不完整：它有 {} 字节，但形状 {} 需要 {} 字节</translation>
    </message>
    <message>
        <source>&apos;{}&apos; holds a single array, so it takes no key</source>
        <translation>&apos;{}&apos; 只含一个数组，因此不接受 key</translation>
    </message>
    <message>
        <source>integers cannot be raised to the negative power {}; convert them to floats</source>
        <translation>整数不能求负数次幂（指数为 {}）；请先转换为浮点数</translation>
    </message>
    <message>
        <source>a list of {} items is over the limit of {}</source>
        <translation>列表有 {} 项，超过上限 {}</translation>
    </message>
    <message>
        <source>padding must not be negative</source>
        <translation>padding 不能为负</translation>
    </message>
    <message>
        <source>axis {} of shape {} is empty, so it has nothing to repeat</source>
        <translation>形状 {1} 的轴 {0} 为空，没有可重复的内容</translation>
    </message>
    <message>
        <source>a window&apos;s size must not be negative, and its stride and dilation must be at least 1</source>
        <translation>window 的大小不能为负，且 stride 和 dilation 至少为 1</translation>
    </message>
    <message>
        <source>a window of {} does not fit axis {} of shape {}</source>
        <translation>大小为 {0} 的 window 超出了形状 {2} 的轴 {1}</translation>
    </message>
    <message>
        <source>a diagonal needs two different axes, not axis {} twice</source>
        <translation>对角线需要两个不同的轴，axis 不能都是 {}</translation>
    </message>
    <message>
        <source>{} is not supported; apply it to the real and imaginary parts</source>
        <translation>不支持 {}；请分别对实部和虚部计算</translation>
    </message>
    <message>
        <source>axes {} and {} of shape {} have one letter but different lengths</source>
        <translation>形状 {2} 的轴 {0} 和轴 {1} 使用同一个字母，但长度不同</translation>
    </message>
    <message>
        <source>cannot contract {} with {}: axis {} of the second has length {}, but its partner has {}</source>
        <translation>无法缩并 {} 与 {}：后者的轴 {} 长度为 {}，而与之配对的轴长度为 {}</translation>
    </message>
    <message>
        <source>subscripts: &apos;{}&apos; may hold only letters and one &apos;...&apos;</source>
        <translation>subscripts: &apos;{}&apos; 只能包含字母和一个 &apos;...&apos;</translation>
    </message>
    <message>
        <source>subscripts: &apos;{}&apos; is not for {} tensors</source>
        <translation>subscripts: &apos;{}&apos; 不适用于 {} 个张量</translation>
    </message>
    <message>
        <source>subscripts: &apos;{}&apos; does not fit shape {}</source>
        <translation>subscripts: &apos;{}&apos; 与形状 {} 不匹配</translation>
    </message>
    <message>
        <source>subscripts: the output &apos;{}&apos; must have the inputs&apos; &apos;...&apos;, and only their letters, once each</source>
        <translation>subscripts: 输出 &apos;{}&apos; 必须保留输入中的 &apos;...&apos;，且只能使用输入中的字母，每个至多一次</translation>
    </message>
    <message>
        <source>axes: {} and {} do not pair up</source>
        <translation>axes: {} 与 {} 无法一一配对</translation>
    </message>
    <message>
        <source>cannot contract {} with {}: axis {} of the first has length {}, but axis {} of the second has {}</source>
        <translation>无法缩并 {} 与 {}：前者的轴 {} 长度为 {}，而后者的轴 {} 长度为 {}</translation>
    </message>
    <message>
        <source>axes: an axis is given twice</source>
        <translation>axes: 有一个轴被重复指定</translation>
    </message>
    <message>
        <source>axes: shape {} does not have {} axes to sum over</source>
        <translation>axes: 形状 {} 没有 {} 个轴可供求和</translation>
    </message>
    <message>
        <source>step must not be zero</source>
        <translation>step 不能为零</translation>
    </message>
    <message>
        <source>the range is too long or not finite</source>
        <translation>范围过长或不是有限的</translation>
    </message>
    <message>
        <source>{} is not supported; convert it with astype</source>
        <translation>不支持 {}；请用 astype 转换</translation>
    </message>
    <message>
        <source>several tensors each need a name, as in save(file, x=x, y=y)</source>
        <translation>保存多个张量时须分别命名，如 save(file, x=x, y=y)</translation>
    </message>
    <message>
        <source>choose either overwrite or append</source>
        <translation>overwrite 和 append 只能二选一</translation>
    </message>
    <message>
        <source>index {} is out of range for axis {} of shape {}</source>
        <translation>index {0} 超出了形状 {2} 的轴 {1} 的范围</translation>
    </message>
    <message>
        <source>an index must be an integer, a slice, None, ... or an array of integers or booleans, not {}</source>
        <translation>index 必须是整数、切片、None、... 或整数数组、布尔数组，而不是 {}</translation>
    </message>
    <message>
        <source>an index may hold only one ...</source>
        <translation>index 中只能有一个 ...</translation>
    </message>
    <message>
        <source>{} indices are too many for shape {}</source>
        <translation>indices 有 {} 个，对形状 {} 而言过多</translation>
    </message>
    <message>
        <source>a mask of shape {} does not fit {}: on axis {}, {} ≠ {}</source>
        <translation>形状为 {} 的 mask 与 {} 不匹配：在轴 {} 上，{} ≠ {}</translation>
    </message>
    <message>
        <source>a slice&apos;s step must not be zero</source>
        <translation>切片的 step 不能为零</translation>
    </message>
    <message>
        <source>indices must be integers, not {}</source>
        <translation>indices 必须是整数，而不是 {}</translation>
    </message>
    <message>
        <source>{} must not be negative</source>
        <translation>{} 不能为负</translation>
    </message>
    <message>
        <source>shape {} does not suit this initializer, which needs a rank from {} to {}</source>
        <translation>shape {} 不适用于此初始化器，维数须在 {} 到 {} 之间</translation>
    </message>
    <message>
        <source>scale must be above 0</source>
        <translation>scale 必须大于 0</translation>
    </message>
    <message>
        <source>a must be below b, and sigma above 0</source>
        <translation>a 必须小于 b，且 sigma 必须大于 0</translation>
    </message>
    <message>
        <source>axis 0 of shape {} does not divide into {} groups</source>
        <translation>shape {} 的轴 0 无法均分为 {} 组（groups）</translation>
    </message>
    <message>
        <source>give either data, or shape and init, not both</source>
        <translation>请提供 data，或者提供 shape 和 init，不能同时提供</translation>
    </message>
    <message>
        <source>init: expected an initializer such as One() or Normal(), not {}</source>
        <translation>init: 应为 One() 或 Normal() 等初始化器，而不是 {}</translation>
    </message>
    <message>
        <source>init: there is no initializer &apos;{}&apos;</source>
        <translation>init: 没有名为 &apos;{}&apos; 的初始化器</translation>
    </message>
    <message>
        <source>cannot join {} with {}: their ranks differ</source>
        <translation>无法拼接 {} 与 {}：两者维数不同</translation>
    </message>
    <message>
        <source>cannot join {} with {}: on axis {}, {} ≠ {}</source>
        <translation>无法拼接 {} 与 {}：在 axis {} 上，{} ≠ {}</translation>
    </message>
    <message>
        <source>it needs square matrices in the last two axes, not shape {}</source>
        <translation>最后两个轴须构成方阵，而形状为 {}</translation>
    </message>
    <message>
        <source>it needs at least two axes, not shape {}</source>
        <translation>至少需要两个轴，而形状为 {}</translation>
    </message>
    <message>
        <source>cannot solve {} for {}: b needs {} rows</source>
        <translation>无法求解系数为 {}、右端为 {} 的方程组：b 须有 {} 行</translation>
    </message>
    <message>
        <source>ord: a matrix norm is &apos;fro&apos;, &apos;nuc&apos;, ±1, ±2 or ±inf</source>
        <translation>ord: 矩阵范数须为 &apos;fro&apos;、&apos;nuc&apos;、±1、±2 或 ±inf</translation>
    </message>
    <message>
        <source>a norm is over one axis or two, not over {} of shape {}</source>
        <translation>范数的 axis 只能是一个或两个轴，而不是形状 {1} 的 {0}</translation>
    </message>
    <message>
        <source>normalized_shape {} is not the end of shape {}</source>
        <translation>normalized_shape {} 与形状 {} 的末尾不一致</translation>
    </message>
    <message>
        <source>{} has shape {}, but needs {}</source>
        <translation>{} 的形状为 {}，但应为 {}</translation>
    </message>
    <message>
        <source>{} is one number, or one each for height and width, not {}</source>
        <translation>{} 应为一个数，或高、宽各一个数，而不是 {}</translation>
    </message>
    <message>
        <source>the window {} must be at least 1 on each side</source>
        <translation>窗口 {} 的每条边至少为 1</translation>
    </message>
    <message>
        <source>it needs an input (N, C, H, W) and a weight (out, C / groups, kH, kW), not {} and {}</source>
        <translation>需要形如 (N, C, H, W) 的输入和形如 (out, C / groups, kH, kW) 的 weight，而不是 {} 和 {}</translation>
    </message>
    <message>
        <source>cannot convolve {} with {} in {} groups: on axis 1, {} channels are not {} × {}, or axis 0 of the weight does not divide</source>
        <translation>groups 为 {2} 时无法对 {0} 与 {1} 做卷积：轴 1 上的通道数 {3} 不等于 {4} × {5}，或 weight 的轴 0 无法均分</translation>
    </message>
    <message>
        <source>padding applies only with pad_mode=&apos;pad&apos;</source>
        <translation>padding 仅在 pad_mode=&apos;pad&apos; 时有效</translation>
    </message>
    <message>
        <source>bias has shape {}, but needs one number for each of {} output channels</source>
        <translation>bias 的形状为 {}，但 {} 个输出通道须各有一个数</translation>
    </message>
    <message>
        <source>it needs an input (N, C, H, W) or (C, H, W), not {}</source>
        <translation>需要形如 (N, C, H, W) 或 (C, H, W) 的输入，而不是 {}</translation>
    </message>
    <message>
        <source>padding must be at most half of the window</source>
        <translation>padding 不能超过窗口的一半</translation>
    </message>
    <message>
        <source>at least one tensor is needed</source>
        <translation>至少需要一个张量</translation>
    </message>
    <message>
        <source>expected a sparse tensor, not {}</source>
        <translation>应为稀疏张量，而不是 {}</translation>
    </message>
    <message>
        <source>expected text in quotes, not {}</source>
        <translation>应为带引号的文本，而不是 {}</translation>
    </message>
    <message>
        <source>{}: &apos;{}&apos; is not one of &apos;{}&apos;</source>
        <translation>{}: &apos;{}&apos; 不是 &apos;{}&apos; 之一</translation>
    </message>
    <message>
        <source>{}: axis {} is given twice</source>
        <translation>{}: 轴 {} 被重复指定</translation>
    </message>
    <message>
        <source>k is {}, but axis {} of shape {} has {} elements</source>
        <translation>k 为 {0}，但形状 {2} 的 axis {1} 有 {3} 个元素</translation>
    </message>
    <message>
        <source>axis {} of shape {} is empty, so it has no median</source>
        <translation>形状 {1} 的 axis {0} 为空，因此没有中位数</translation>
    </message>
    <message>
        <source>indices has shape {}, but needs the rank of {}</source>
        <translation>indices 的形状为 {}，但维数须与 {} 相同</translation>
    </message>
    <message>
        <source>indices of shape {} does not fit into {} on axis {}</source>
        <translation>形状为 {0} 的 indices 在轴 {2} 上超出了 {1}</translation>
    </message>
    <message>
        <source>a tensor of rank 0 has no positions</source>
        <translation>0 维张量没有位置可言</translation>
    </message>
    <message>
        <source>the classes must be integers, not {}</source>
        <translation>类别必须是整数，而不是 {}</translation>
    </message>
    <message>
        <source>cannot multiply {} by {}: both need at least one axis; use * to scale</source>
        <translation>无法将 {} 与 {} 相乘：两者都至少需要一个轴；数乘请用 *</translation>
    </message>
    <message>
        <source>cannot multiply {} by {}: axis {} of the first has length {}, but axis {} of the second has {}</source>
        <translation>无法将 {} 与 {} 相乘：前者的轴 {} 长度为 {}，而后者的轴 {} 长度为 {}</translation>
    </message>
    <message>
        <source>cannot multiply {} by {}, because of their batch axes: {}</source>
        <translation>无法将 {} 与 {} 相乘，批次轴不匹配：{}</translation>
    </message>
    <message>
        <source>there is no argument &apos;{}&apos;</source>
        <translation>没有参数 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>a tensor of rank 0 has no length</source>
        <translation>0 维张量没有长度</translation>
    </message>
    <message>
        <source>{} has no length</source>
        <translation>{} 没有长度</translation>
    </message>
    <message>
        <source>a NumPy array has no hash</source>
        <translation>NumPy 数组不可哈希</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a number</source>
        <translation>&apos;{}&apos; 不是数值</translation>
    </message>
    <message>
        <source>{} cannot become an integer</source>
        <translation>{} 无法转换为整数</translation>
    </message>
    <message>
        <source>for negative digits, use np.round</source>
        <translation>位数为负时请使用 np.round</translation>
    </message>
    <message>
        <source>a range needs a step other than 0, and at most {} items; use arange for more</source>
        <translation>range 的 step 不能为 0，且最多 {} 项；需要更多时请用 arange</translation>
    </message>
    <message>
        <source>there is nothing to choose from</source>
        <translation>没有可供选择的项</translation>
    </message>
    <message>
        <source>the result is over the limit of 128 bits</source>
        <translation>结果超过 128 位的上限</translation>
    </message>
    <message>
        <source>{} is outside its domain or range</source>
        <translation>{} 超出函数的定义域，或结果溢出</translation>
    </message>
    <message>
        <source>seed must not be negative</source>
        <translation>seed 不能为负</translation>
    </message>
    <message>
        <source>sigma must not be negative</source>
        <translation>sigma 不能为负</translation>
    </message>
    <message>
        <source>there is no integer from {} up to {}</source>
        <translation>区间 [{}, {}) 内没有整数</translation>
    </message>
    <message>
        <source>{} cannot hold the integers from {} up to {}</source>
        <translation>{} 无法容纳区间 [{}, {}) 内的整数</translation>
    </message>
    <message>
        <source>p must be from 0 to 1</source>
        <translation>p 必须在 0 到 1 之间</translation>
    </message>
    <message>
        <source>the weights must not be negative, and at least {} of each row must be above 0</source>
        <translation>权重不能为负，且每行至少要有 {} 个大于 0</translation>
    </message>
    <message>
        <source>cannot choose {} from {} without repeats</source>
        <translation>无法从 {1} 个中不重复地选出 {0} 个</translation>
    </message>
    <message>
        <source>p needs {} chances that add up to 1</source>
        <translation>p 须包含 {} 个概率，且总和为 1</translation>
    </message>
    <message>
        <source>the weights must be a vector or a matrix, not shape {}</source>
        <translation>权重必须是向量或矩阵，而形状为 {}</translation>
    </message>
    <message>
        <source>pattern: the brackets in &apos;{}&apos; do not pair up</source>
        <translation>pattern: &apos;{}&apos; 中的括号不配对</translation>
    </message>
    <message>
        <source>pattern: it needs an arrow, as in &apos;b h w -&gt; b (h w)&apos;</source>
        <translation>pattern: 需要一个箭头，如 &apos;b h w -&gt; b (h w)&apos;</translation>
    </message>
    <message>
        <source>pattern: its left side has {} axes, but shape {} has {}</source>
        <translation>pattern: 左侧有 {} 个轴，但形状 {} 有 {} 个</translation>
    </message>
    <message>
        <source>give the length of all but one of ({}), as in {}=2</source>
        <translation>({}) 中至多一个轴的长度可以省略，其余须给出，如 {}=2</translation>
    </message>
    <message>
        <source>axis {} of shape {} does not split into ({}), whose known lengths make {}</source>
        <translation>形状 {1} 的轴 {0} 无法拆分为 ({2})，其中已知长度之积为 {3}</translation>
    </message>
    <message>
        <source>the pattern has no axis &apos;{}&apos;</source>
        <translation>pattern 中没有轴 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>pattern: &apos;{}&apos; must be on each side once</source>
        <translation>pattern: &apos;{}&apos; 必须在两侧各出现一次</translation>
    </message>
    <message>
        <source>axis {} of shape {} is empty, so it has no largest or smallest element</source>
        <translation>形状 {1} 的 axis {0} 为空，因此没有最大或最小元素</translation>
    </message>
    <message>
        <source>only one extent of {} may be -1</source>
        <translation>{} 中只能有一个长度为 -1</translation>
    </message>
    <message>
        <source>cannot reshape {} to {}: {} elements do not divide by {}, so axis {} has no length</source>
        <translation>无法将形状 {} 改为 {}：{} 个元素不能被 {} 整除，因此无法确定轴 {} 的长度</translation>
    </message>
    <message>
        <source>cannot reshape {} to {}: {} elements ≠ {}</source>
        <translation>无法将形状 {} 改为 {}：元素个数 {} ≠ {}</translation>
    </message>
    <message>
        <source>start_dim {} comes after end_dim {}</source>
        <translation>start_dim {} 位于 end_dim {} 之后</translation>
    </message>
    <message>
        <source>axes {} must list each of the {} axes of shape {}</source>
        <translation>axes {0} 必须列出形状 {2} 的全部 {1} 个轴</translation>
    </message>
    <message>
        <source>it needs a matrix, not shape {}</source>
        <translation>需要一个矩阵，而形状为 {}</translation>
    </message>
    <message>
        <source>cannot add sparse {} and {}: their shapes must be equal</source>
        <translation>无法将稀疏张量 {} 与 {} 相加：两者形状必须相同</translation>
    </message>
    <message>
        <source>dividing by a sparse tensor would divide by its zeros; call to_dense() on it</source>
        <translation>除以稀疏张量就会除以其中的零；请先对它调用 to_dense()</translation>
    </message>
    <message>
        <source>cannot multiply {} by {}: axis {} of the first has length {}, but axis 0 of the second has {}</source>
        <translation>无法将 {} 与 {} 相乘：前者的轴 {} 长度为 {}，而后者的轴 0 长度为 {}</translation>
    </message>
    <message>
        <source>a sparse matrix takes a slice of rows, as in s[2:5]; for more, call to_dense() on it, which is lazy</source>
        <translation>稀疏矩阵只支持按行（rows）切片，如 s[2:5]；其他索引请先调用 to_dense()，它是惰性求值的</translation>
    </message>
    <message>
        <source>density must be from 0 to 1</source>
        <translation>density 必须在 0 到 1 之间</translation>
    </message>
    <message>
        <source>a {} has no {}; convert it with to_csr()</source>
        <translation>{} 没有 {}；请用 to_csr() 转换</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is given twice</source>
        <translation>&apos;{}&apos; 被重复指定</translation>
    </message>
    <message>
        <source>too many arguments: it takes at most {}</source>
        <translation>参数过多：最多接受 {} 个</translation>
    </message>
    <message>
        <source>there is no argument &apos;{}&apos; among ({})</source>
        <translation>({1}) 中没有参数 &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>only {}={} is supported here</source>
        <translation>此处仅支持 {}={}</translation>
    </message>
    <message>
        <source>the argument &apos;{}&apos; is missing</source>
        <translation>缺少参数 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>the number of pieces must be from 1 to {}, not {}</source>
        <translation>份数必须在 1 到 {} 之间，而不是 {}</translation>
    </message>
    <message>
        <source>axis {} of shape {} does not divide into {} equal pieces</source>
        <translation>形状 {1} 的 axis {0} 无法均分为 {2} 份</translation>
    </message>
    <message>
        <source>the size of a piece must be at least 1</source>
        <translation>每份的大小（size）至少为 1</translation>
    </message>
    <message>
        <source>the sizes add up to {}, but axis {} of shape {} has {}</source>
        <translation>各份大小之和为 {0}，但形状 {2} 的 axis {1} 长度为 {3}</translation>
    </message>
    <message>
        <source>some slice holds only NaN, so it has no position to give</source>
        <translation>某个切片只含 NaN，因此无法给出位置</translation>
    </message>
    <message>
        <source>a number of repeats must not be negative</source>
        <translation>repeats 不能为负</translation>
    </message>
    <message>
        <source>repeats has {} numbers, but axis {} of shape {} has {}</source>
        <translation>repeats 有 {0} 个数，但形状 {2} 的 axis {1} 长度为 {3}</translation>
    </message>
    <message>
        <source>padding {} needs two numbers for each padded axis of shape {}</source>
        <translation>padding {} 须为形状 {} 中每个要填充的轴提供两个数</translation>
    </message>
    <message>
        <source>a tensor of rank 0 has no triangle</source>
        <translation>0 维张量没有三角部分</translation>
    </message>
    <message>
        <source>it needs a vector or a matrix, not shape {}</source>
        <translation>需要向量或矩阵，而形状为 {}</translation>
    </message>
    <message>
        <source>source has {} axes, but destination has {}</source>
        <translation>source 有 {} 个轴，但 destination 有 {} 个</translation>
    </message>
    <message>
        <source>axis {} of shape {} has length {}, not 1</source>
        <translation>形状 {1} 的 axis {0} 长度为 {2}，而不是 1</translation>
    </message>
    <message>
        <source>window {} needs one size for each of the axes {}</source>
        <translation>window {} 须为 {} 中的每个轴各提供一个大小</translation>
    </message>
    <message>
        <source>strides {} needs one number for each axis of shape {}</source>
        <translation>strides {} 须为 shape {} 的每个轴各提供一个数</translation>
    </message>
    <message>
        <source>strides: {} is not a multiple of the item size, {}</source>
        <translation>strides: {} 不是元素大小 {} 的整数倍</translation>
    </message>
    <message>
        <source>shape {} with strides {} reaches byte {} of a storage of {} bytes</source>
        <translation>shape {} 配合 strides {} 会访问到字节位置 {}，而存储只有 {} 字节</translation>
    </message>
    <message>
        <source>to see {} as {}, the last axis of shape {} must be contiguous and hold a multiple of {} bytes</source>
        <translation>要将 {} 视为 {}，形状 {} 的最后一个轴必须连续，且字节数为 {} 的整数倍</translation>
    </message>
    <message>
        <source>the elements do not start at multiples of {} bytes; take a copy() first</source>
        <translation>元素的起始位置不是 {} 字节的整数倍；请先 copy()</translation>
    </message>
    <message>
        <source>this needs a matrix with one number in each entry, not a {} of shape {}</source>
        <translation>此处需要每个存储项只含一个数的矩阵，而不是形状为 {1} 的 {0}</translation>
    </message>
    <message>
        <source>a {} cannot have shape {}, of rank {}</source>
        <translation>{} 的 shape 不能是 {}（维数为 {}）</translation>
    </message>
    <message>
        <source>{} must hold integers, not {}</source>
        <translation>{} 的元素必须是整数，而不是 {}</translation>
    </message>
    <message>
        <source>{} has shape {}, but needs {}: {}</source>
        <translation>{} 的形状为 {}，但应为 {}：{}</translation>
    </message>
    <message>
        <source>{} is not a valid shape</source>
        <translation>{} 不是有效的 shape</translation>
    </message>
    <message>
        <source>values must be an array, not a single number</source>
        <translation>values 必须是数组，而不是单个数</translation>
    </message>
    <message>
        <source>values has shape {}, but needs {} for a tensor of shape {}</source>
        <translation>values 的形状为 {0}，但对于 shape 为 {2} 的张量，应为 {1}</translation>
    </message>
    <message>
        <source>one for each value</source>
        <translation>每个值对应一个</translation>
    </message>
    <message>
        <source>one row of coordinates for each value</source>
        <translation>每个值对应一行坐标</translation>
    </message>
    <message>
        <source>one more than the number of rows</source>
        <translation>比行数多一</translation>
    </message>
    <message>
        <source>one more than the number of columns</source>
        <translation>比列数多一</translation>
    </message>
    <message>
        <source>indptr[0] is {}, but must be 0</source>
        <translation>indptr[0] 为 {}，但必须为 0</translation>
    </message>
    <message>
        <source>indptr[{}] is {}, less than the {} before it</source>
        <translation>indptr[{}] 为 {}，小于它前面的 {}</translation>
    </message>
    <message>
        <source>indptr[{}] is {}, but the last must be the number of values, {}</source>
        <translation>indptr[{}] 为 {}，但最后一项必须等于 values 的个数 {}</translation>
    </message>
    <message>
        <source>indices[{}] is {}, outside axis {} of shape {}</source>
        <translation>indices[{0}] 为 {1}，超出了 shape {3} 的轴 {2} 的范围</translation>
    </message>
    <message>
        <source>{}. Did you mean &apos;{}&apos;?</source>
        <translation>{}。是否想输入 &apos;{}&apos;？</translation>
    </message>
    <message>
        <source>rank {} is over the limit of {} axes</source>
        <translation>维数 {} 超过上限 {}</translation>
    </message>
    <message>
        <source>shape {} has a negative extent</source>
        <translation>shape {} 含有负的长度</translation>
    </message>
    <message>
        <source>shape {} is over the limit of 2**58 elements</source>
        <translation>shape {} 超过 2**58 个元素的上限</translation>
    </message>
    <message>
        <source>cannot broadcast {} with {}: on axis {}, {} ≠ {} and neither is 1</source>
        <translation>无法广播 {} 与 {}：在轴 {} 上，{} ≠ {}，且两者都不是 1</translation>
    </message>
    <message>
        <source>axis {} is out of range for rank {}</source>
        <translation>axis {} 超出了 {} 维张量的范围</translation>
    </message>
    <message>
        <source>cannot broadcast {} to {}, which has fewer axes</source>
        <translation>无法将 {} 广播到轴数更少的 {}</translation>
    </message>
    <message>
        <source>cannot broadcast {} to {}: on axis {}, {} is neither {} nor 1</source>
        <translation>无法将 {} 广播到 {}：在轴 {} 上，{} 既不是 {} 也不是 1</translation>
    </message>
    <message>
        <source>{} does not fit in {}</source>
        <translation>{} 超出了 {} 的范围</translation>
    </message>
    <message>
        <source>printing {} numbers is over the limit of {}</source>
        <translation>要打印 {} 个数，超过上限 {}</translation>
    </message>
    <message>
        <source>has {} items</source>
        <translation>有 {} 项</translation>
    </message>
    <message>
        <source>has shape {}</source>
        <translation>的形状为 {}</translation>
    </message>
    <message>
        <source>is a single number</source>
        <translation>是单个数</translation>
    </message>
    <message>
        <source>this needs a dense tensor; call to_dense() on the sparse one</source>
        <translation>此处需要稠密张量；请对稀疏张量调用 to_dense()</translation>
    </message>
    <message>
        <source>expected a tensor or numbers, not {}</source>
        <translation>应为张量或数值，而不是 {}</translation>
    </message>
    <message>
        <source>the data is ragged: item {} {}, but the first at that depth has shape {}</source>
        <translation>data 参差不齐：元素 {} {}，但同一层第一个元素的形状为 {}</translation>
    </message>
    <message>
        <source>a complex number cannot become {}</source>
        <translation>复数无法转换为 {}</translation>
    </message>
    <message>
        <source>expected a number, not {}</source>
        <translation>应为数值，而不是 {}</translation>
    </message>
    <message>
        <source>expected a single number, not a tensor of shape {}</source>
        <translation>应为单个数，而不是形状为 {} 的张量</translation>
    </message>
    <message>
        <source>expected an integer, not {}</source>
        <translation>应为整数，而不是 {}</translation>
    </message>
    <message>
        <source>{} is too large here</source>
        <translation>{} 在此处过大</translation>
    </message>
    <message>
        <source>expected a real number, not a complex one</source>
        <translation>应为实数，而不是复数</translation>
    </message>
    <message>
        <source>a tensor of shape {} is neither true nor false; use any() or all()</source>
        <translation>形状为 {} 的张量无法判断真假；请使用 any() 或 all()</translation>
    </message>
    <message>
        <source>expected a dtype, such as {}, not {}</source>
        <translation>应为 dtype（如 {}），而不是 {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a dtype</source>
        <translation>&apos;{}&apos; 不是有效的 dtype</translation>
    </message>
    <message>
        <source>expected a tuple or list, not {}</source>
        <translation>应为元组或列表，而不是 {}</translation>
    </message>
    <message>
        <source>unpacking {} rows is over the limit of {}</source>
        <translation>要解包 {} 行，超过上限 {}</translation>
    </message>
    <message>
        <source>a NumPy scalar cannot be assigned to</source>
        <translation>不能对 NumPy 标量赋值</translation>
    </message>
    <message>
        <source>this view is read-only; assign to a copy() of it</source>
        <translation>此视图是只读的；请先 copy()，再对副本赋值</translation>
    </message>
    <message>
        <source>this is over the limit of {} items, or nested more deeply than {}</source>
        <translation>超过了 {} 项的上限，或嵌套超过 {} 层</translation>
    </message>
    <message>
        <source>no argument was given for the field &apos;{}&apos;</source>
        <translation>没有为字段 &apos;{}&apos; 提供参数</translation>
    </message>
    <message>
        <source>the format &apos;{}&apos; is over the limit of 9999 characters</source>
        <translation>格式 &apos;{}&apos; 超过 9999 个字符的上限</translation>
    </message>
    <message>
        <source>the format &apos;{}&apos; does not suit {}</source>
        <translation>格式 &apos;{}&apos; 不适用于 {}</translation>
    </message>
    <message>
        <source>the text has a single &apos;{}&apos;; write it twice to show it</source>
        <translation>文本中有单独的 &apos;{}&apos;；要显示它，请连写两次</translation>
    </message>
    <message>
        <source>{}: this is needed</source>
        <translation>{}: 此项必填</translation>
    </message>
    <message>
        <source>{} has no form of {} that takes these arguments</source>
        <translation>{} 的 {} 没有接受这些参数的写法</translation>
    </message>
    <message>
        <source>a: this needs a sparse tensor</source>
        <translation>a: 此处需要稀疏张量</translation>
    </message>
    <message>
        <source>no spelling of {} takes these arguments together</source>
        <translation>{} 的各种写法都不能同时接受这些参数</translation>
    </message>
    <message>
        <source>name: &apos;{}&apos; is not a valid name; use letters, digits and _</source>
        <translation>name: &apos;{}&apos; 不是有效的名称；请使用字母、数字和 _</translation>
    </message>
    <message>
        <source>{} cannot hold {}</source>
        <translation>{} 无法表示 {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a valid name; use letters, digits and _</source>
        <translation>&apos;{}&apos; 不是有效的名称（name）；请使用字母、数字和 _</translation>
    </message>
    <message>
        <source>the name &apos;{}&apos; is already in use</source>
        <translation>名称（name）&apos;{}&apos; 已被使用</translation>
    </message>
    <message>
        <source>only a dense tensor with a name can be edited</source>
        <translation>只能编辑有名称的稠密张量</translation>
    </message>
    <message>
        <source>this cannot be called</source>
        <translation>此对象不可调用</translation>
    </message>
    <message>
        <source>* unpacks only inside a tuple, a list or a call</source>
        <translation>* 只能在元组、列表或调用中解包</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not defined</source>
        <translation>&apos;{}&apos; 未定义</translation>
    </message>
    <message>
        <source>{} has no &apos;{}&apos;</source>
        <translation>{} 没有 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>timeit takes one expression</source>
        <translation>timeit 只接受一个表达式</translation>
    </message>
    <message>
        <source>{} cannot be called</source>
        <translation>{} 不可调用</translation>
    </message>
    <message>
        <source>too many arguments for {}</source>
        <translation>{} 的参数过多</translation>
    </message>
    <message>
        <source>{} does not apply to a sparse tensor; call to_dense() on it</source>
        <translation>{} 不适用于稀疏张量；请先对它调用 to_dense()</translation>
    </message>
    <message>
        <source>{} does not apply to tensors</source>
        <translation>{} 不适用于张量</translation>
    </message>
    <message>
        <source>only the elements of a dense tensor can be assigned to, not those of {}</source>
        <translation>只能对稠密张量的元素赋值，不能对 {} 的元素赋值</translation>
    </message>
    <message>
        <source>the result is {}, which cannot be stored in place in {}</source>
        <translation>结果为 {}，无法原地存入 {}</translation>
    </message>
    <message>
        <source>the result has shape {}, which cannot be stored in place in {}</source>
        <translation>结果的形状为 {}，无法原地存入 {}</translation>
    </message>
    <message>
        <source>there is not enough memory for this step</source>
        <translation>内存不足，无法执行此步骤</translation>
    </message>
    <message>
        <source>this needs step {}, which failed</source>
        <translation>此步骤依赖的步骤 {} 已失败</translation>
    </message>
    <message>
        <source>the assertion is false</source>
        <translation>断言不成立</translation>
    </message>
    <message>
        <source>the assertion is false: {}</source>
        <translation>断言不成立：{}</translation>
    </message>
    <message>
        <source>cannot unpack {} values into {} names</source>
        <translation>无法将 {} 个值解包给 {} 个名称</translation>
    </message>
    <message>
        <source>this integer is over the limit of 128 bits</source>
        <translation>此整数超过 128 位的上限</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a valid number</source>
        <translation>&apos;{}&apos; 不是有效的数值</translation>
    </message>
    <message>
        <source>\{} needs {} hexadecimal digits; for a plain backslash, write \\</source>
        <translation>\{} 需要 {} 位十六进制数字；要表示反斜杠本身，请写 \\</translation>
    </message>
    <message>
        <source>this is nested more deeply than the limit of {}</source>
        <translation>嵌套超过 {} 层的上限</translation>
    </message>
    <message>
        <source>unexpected &apos;{}&apos;</source>
        <translation>此处不应出现 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>the statement ends too early</source>
        <translation>语句不完整</translation>
    </message>
    <message>
        <source>this text has no closing quote</source>
        <translation>此文本缺少结束引号</translation>
    </message>
    <message>
        <source>loops are not supported: a workbook is a list of single steps. Use an op on the whole tensor</source>
        <translation>不支持循环：工作簿由一个个单独的步骤组成。请对整个张量使用算子</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not supported: a workbook is a list of single steps</source>
        <translation>不支持 &apos;{}&apos;：工作簿由一个个单独的步骤组成</translation>
    </message>
    <message>
        <source>dictionaries and sets are not supported</source>
        <translation>不支持字典和集合</translation>
    </message>
    <message>
        <source>this &apos;{}&apos; is never closed</source>
        <translation>此 &apos;{}&apos; 未闭合</translation>
    </message>
    <message>
        <source>expected &apos;,&apos; or &apos;{}&apos; before this</source>
        <translation>此处之前应有 &apos;,&apos; 或 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>only a name or an element can be assigned to</source>
        <translation>只能对名称或元素赋值</translation>
    </message>
    <message>
        <source>an argument without a name cannot follow one with a name</source>
        <translation>位置参数不能跟在关键字参数之后</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>除数为零</translation>
    </message>
    <message>
        <source>tensors inside tuples or lists cannot be compared; compare the tensors themselves</source>
        <translation>无法比较元组或列表中的张量；请直接比较张量</translation>
    </message>
    <message>
        <source>the result is over the limit of {} items; use a tensor</source>
        <translation>结果超过 {} 项的上限；请使用张量</translation>
    </message>
    <message>
        <source>{} does not apply to {}</source>
        <translation>{} 不适用于 {}</translation>
    </message>
    <message>
        <source>{} does not apply to {} and {}</source>
        <translation>{} 不适用于 {} 和 {}</translation>
    </message>
    <message>
        <source>{} cannot be indexed</source>
        <translation>{} 不支持索引</translation>
    </message>
    <message>
        <source>index {} is out of range for a {} of {} items</source>
        <translation>索引 {0} 超出了含 {2} 项的 {1} 的范围</translation>
    </message>
    <message>
        <source>only a sparse matrix with a name can be edited</source>
        <translation>只能编辑有名称的稀疏矩阵</translation>
    </message>
    <message>
        <source>a click edits a matrix of at most {} rows, columns and entries</source>
        <translation>只有行数、列数和存储项数都不超过 {} 的矩阵才能单击编辑</translation>
    </message>
    <message>
        <source>the text has &apos;...&apos; where numbers were left out; paste all of them</source>
        <translation>文本中的 &apos;...&apos; 表示有数值被省略；请粘贴全部数值</translation>
    </message>
    <message>
        <source>line {}, column {}: {}</source>
        <translation>第 {} 行第 {} 列：{}</translation>
    </message>
    <message>
        <source>type or paste some numbers</source>
        <translation>请输入或粘贴一些数值</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation>缺少一个数</translation>
    </message>
    <message>
        <source>the workbook has {}, over the limit of 16 MiB; keep large data in a file and load it</source>
        <translation>工作簿大小为 {}，超过 16 MiB 的上限；请将大型数据存入文件后再加载</translation>
    </message>
    <message>
        <source>the workbook is over the limit of {} steps</source>
        <translation>工作簿超过 {} 个步骤的上限</translation>
    </message>
    <message>
        <source>this is not a workbook: workbooks are UTF-8 text</source>
        <translation>这不是工作簿：工作簿应为 UTF-8 文本</translation>
    </message>
    <message>
        <source>this needs a step that is still being computed</source>
        <translation>所依赖的步骤仍在计算中</translation>
    </message>
    <message>
        <source>this view is still being computed</source>
        <translation>此视图仍在计算中</translation>
    </message>
    <message>
        <source>the figure is too large for an image; save it as SVG or PDF</source>
        <translation>插图过大，无法存为位图；请保存为 SVG 或 PDF</translation>
    </message>
    <message>
        <source>a figure&apos;s name must end in .png, .svg or .pdf</source>
        <translation>插图的文件名必须以 .png、.svg 或 .pdf 结尾</translation>
    </message>
    <message>
        <source>no op matches the search</source>
        <translation>没有匹配的算子</translation>
    </message>
    <message>
        <source>file: choose a file</source>
        <translation>file: 请选择文件</translation>
    </message>
    <message>
        <source>like: there is no dense tensor yet; make one first</source>
        <translation>like: 还没有稠密张量；请先创建一个</translation>
    </message>
    <message>
        <source>name: use letters, digits and _, and start with a letter</source>
        <translation>name: 请使用字母、数字和 _，并以字母开头</translation>
    </message>
    <message>
        <source>these cells hold over {} entries, too many to draw; coalesce() adds the repeats up</source>
        <translation>这些单元格含有超过 {} 个存储项，无法全部绘制；可用 coalesce() 合并重复项</translation>
    </message>
    <message>
        <source>axis names: there are {} names for {} axes</source>
        <translation>axis names: 名称有 {} 个，而轴只有 {} 个</translation>
    </message>
    <message>
        <source>there is no picture yet</source>
        <translation>还没有图像</translation>
    </message>
    <message>
        <source>there is no view to make a figure of</source>
        <translation>没有可生成插图的视图</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Copies numbers, nested lists or an array; MindSpore shares another Tensor. Floats become float32 in MindSpore and float64 in NumPy.</source>
        <translation>复制数值、嵌套列表或数组；若传入另一个 Tensor，MindSpore 会与之共享存储。浮点数在 MindSpore 中为 float32，在 NumPy 中为 float64。</translation>
    </message>
    <message>
        <source>As tensor, but an array that already has the dtype is shared, not copied.</source>
        <translation>与 tensor 相同，但数组若已是该数据类型，则共享而不复制。</translation>
    </message>
    <message>
        <source>A tensor of zeros: float32 in MindSpore and float64 in NumPy.</source>
        <translation>全 0 张量：在 MindSpore 中为 float32，在 NumPy 中为 float64。</translation>
    </message>
    <message>
        <source>A tensor of ones: float32 in MindSpore and float64 in NumPy.</source>
        <translation>全 1 张量：在 MindSpore 中为 float32，在 NumPy 中为 float64。</translation>
    </message>
    <message>
        <source>A tensor filled with one value. Without a dtype, NumPy takes the value&apos;s and MindSpore takes int64.</source>
        <translation>用同一个值填充的张量。未指定 dtype 时，NumPy 采用该值的类型，MindSpore 采用 int64。</translation>
    </message>
    <message>
        <source>Zeros with the shape and dtype of another tensor.</source>
        <translation>形状和数据类型与另一张量相同的全 0 张量。</translation>
    </message>
    <message>
        <source>Ones with the shape and dtype of another tensor.</source>
        <translation>形状和数据类型与另一张量相同的全 1 张量。</translation>
    </message>
    <message>
        <source>One value, in the shape and dtype of another tensor.</source>
        <translation>形状和数据类型与另一张量相同、用同一个值填充的张量。</translation>
    </message>
    <message>
        <source>Evenly spaced numbers from start up to, but not including, stop. With one number, from 0 up to it.</source>
        <translation>从 start 到 stop（不含）的等间隔数列。只给一个数时，从 0 到该数（不含）。</translation>
    </message>
    <message>
        <source>A number of evenly spaced values from start to stop.</source>
        <translation>从 start 到 stop 的指定个数的等间隔值。</translation>
    </message>
    <message>
        <source>A tensor filled by an initializer such as One() or HeNormal(), or by its name.</source>
        <translation>由 One()、HeNormal() 等初始化器填充的张量，也可用名称指定初始化器。</translation>
    </message>
    <message>
        <source>The tensor itself. MindSpore needs this call before it computes on an initialized tensor; a workbook does not.</source>
        <translation>返回张量本身。MindSpore 对由初始化器创建的张量进行计算前需要此调用，工作簿则不需要。</translation>
    </message>
    <message>
        <source>Ones on the k-th diagonal, and zeros elsewhere.</source>
        <translation>第 k 条对角线上为 1，其余为 0。</translation>
    </message>
    <message>
        <source>Coordinate grids from vectors. &apos;xy&apos; exchanges the first two axes; &apos;ij&apos; does not.</source>
        <translation>由向量生成坐标网格。&apos;xy&apos; 会交换前两个轴，&apos;ij&apos; 则不会。</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>Converts each element to another dtype. Floats are cut towards zero to become integers.</source>
        <translation>将每个元素转换为另一种数据类型。浮点数转为整数时向零截断。</translation>
    </message>
    <message>
        <source>The NumPy array that shares a Tensor&apos;s memory: a write to one shows in the other. A Tensor that is not row-major is copied.</source>
        <translation>与 Tensor 共享内存的 NumPy 数组：写入一方，另一方也随之改变。非行优先的 Tensor 会被复制。</translation>
    </message>
    <message>
        <source>The Tensor that shares a NumPy array&apos;s memory. An array that is not row-major is copied.</source>
        <translation>与 NumPy 数组共享内存的 Tensor。非行优先的数组会被复制。</translation>
    </message>
    <message>
        <source>Initializer</source>
        <translation>初始化器</translation>
    </message>
    <message>
        <source>Fills with ones.</source>
        <translation>用 1 填充。</translation>
    </message>
    <message>
        <source>Fills with zeros.</source>
        <translation>用 0 填充。</translation>
    </message>
    <message>
        <source>Fills with one value.</source>
        <translation>用同一个值填充。</translation>
    </message>
    <message>
        <source>Draws from a normal distribution. Sigma comes first, unlike in NumPy.</source>
        <translation>从正态分布中采样。与 NumPy 不同，sigma 是第一个参数。</translation>
    </message>
    <message>
        <source>Draws evenly from -scale to scale.</source>
        <translation>在 -scale 到 scale 之间均匀采样。</translation>
    </message>
    <message>
        <source>A normal distribution limited to the range from a to b, which are values and not multiples of sigma.</source>
        <translation>限制在 a 到 b 之间的正态分布；a 和 b 是实际数值，而非 sigma 的倍数。</translation>
    </message>
    <message>
        <source>Draws evenly, with variance gain² × 2 / (fan_in + fan_out).</source>
        <translation>从均匀分布中采样，方差为 gain² × 2 / (fan_in + fan_out)。</translation>
    </message>
    <message>
        <source>Draws normally, with variance gain² × 2 / (fan_in + fan_out).</source>
        <translation>从正态分布中采样，方差为 gain² × 2 / (fan_in + fan_out)。</translation>
    </message>
    <message>
        <source>Draws evenly, with variance gain² / fan; the gain suits the nonlinearity.</source>
        <translation>从均匀分布中采样，方差为 gain² / fan；gain 由非线性函数决定。</translation>
    </message>
    <message>
        <source>Draws normally, with variance gain² / fan; the gain suits the nonlinearity.</source>
        <translation>从正态分布中采样，方差为 gain² / fan；gain 由非线性函数决定。</translation>
    </message>
    <message>
        <source>Draws with variance scale / fan. As in MindSpore, &apos;truncated_normal&apos; really draws evenly.</source>
        <translation>以 scale / fan 为方差采样。与 MindSpore 一致，&apos;truncated_normal&apos; 实际上是均匀采样。</translation>
    </message>
    <message>
        <source>Random orthonormal rows, or columns if there are more rows, times the gain.</source>
        <translation>随机生成标准正交的行（行数多于列数时为列），再乘以 gain。</translation>
    </message>
    <message>
        <source>A normal matrix with that fraction of each column set to zero.</source>
        <translation>服从正态分布的矩阵，每列按给定比例置零。</translation>
    </message>
    <message>
        <source>A matrix with ones on its diagonal.</source>
        <translation>对角线为 1 的矩阵。</translation>
    </message>
    <message>
        <source>The weight of a convolution that passes its input through.</source>
        <translation>使卷积原样输出其输入的权重。</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Restarts the random numbers: the same seed gives the same values.</source>
        <translation>重置随机数序列：相同的种子产生相同的值。</translation>
    </message>
    <message>
        <source>A NumPy generator, with a random stream of its own.</source>
        <translation>NumPy 随机数生成器，拥有独立的随机数序列。</translation>
    </message>
    <message>
        <source>Draws evenly from 0 up to 1.</source>
        <translation>在 0 到 1（不含）之间均匀采样。</translation>
    </message>
    <message>
        <source>Draws from the normal distribution with mean 0 and sigma 1.</source>
        <translation>从均值为 0、标准差为 1 的正态分布中采样。</translation>
    </message>
    <message>
        <source>Draws from a normal distribution. MindSpore takes the shape first, and NumPy last.</source>
        <translation>从正态分布中采样。形状参数在 MindSpore 中排在最前，在 NumPy 中排在最后。</translation>
    </message>
    <message>
        <source>Draws evenly from low up to high. MindSpore takes the shape first, and NumPy last.</source>
        <translation>在 low 到 high（不含）之间均匀采样。形状参数在 MindSpore 中排在最前，在 NumPy 中排在最后。</translation>
    </message>
    <message>
        <source>Draws integers from low up to, but not including, high.</source>
        <translation>在 low 到 high（不含）之间随机抽取整数。</translation>
    </message>
    <message>
        <source>Ones with chance p and else zeros, in the shape and dtype of a tensor.</source>
        <translation>以概率 p 取 1，否则取 0；形状和数据类型与给定张量相同。</translation>
    </message>
    <message>
        <source>Counts the successes in n trials of chance p. With n = 1, it is Bernoulli.</source>
        <translation>成功概率为 p 的 n 次试验中成功的次数。n = 1 时即伯努利分布。</translation>
    </message>
    <message>
        <source>The rows of a tensor, or the integers below a number, in random order.</source>
        <translation>随机排列张量的各行，或小于某数的各个整数。</translation>
    </message>
    <message>
        <source>Picks rows of a tensor, or integers below a number, with chances p.</source>
        <translation>按概率 p 抽取张量的行，或小于某数的整数。</translation>
    </message>
    <message>
        <source>Picks positions in each row, with chances in proportion to its weights.</source>
        <translation>在每行中抽取位置，概率与该行的权重成正比。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>The same elements in another shape; one extent may be -1. It is a view unless no strides can describe it.</source>
        <translation>元素不变，改为另一种形状；其中一个长度可以是 -1。只要能用步长描述，结果就是视图。</translation>
    </message>
    <message>
        <source>Reorders the axes, by default in reverse. No data moves: only the strides change.</source>
        <translation>重排各轴，默认为逆序。不移动数据，只改变步长。</translation>
    </message>
    <message>
        <source>Exchanges two axes, as a view.</source>
        <translation>交换两个轴，返回视图。</translation>
    </message>
    <message>
        <source>Stretches axes of length 1, and adds axes in front, by giving them stride 0. The view is read-only.</source>
        <translation>通过将步长设为 0 来拉伸长度为 1 的轴，并在前面添加新轴。所得视图是只读的。</translation>
    </message>
    <message>
        <source>The same values in a new storage: row-major (C), column-major (F) or as they lie (K).</source>
        <translation>将相同的值放入新的存储：行优先（C）、列优先（F）或保持原有顺序（K）。</translation>
    </message>
    <message>
        <source>All elements as a vector: a view if they are contiguous in that order, else a copy.</source>
        <translation>将所有元素展平为向量：若按该顺序连续则返回视图，否则返回副本。</translation>
    </message>
    <message>
        <source>NumPy&apos;s flatten: all elements as a vector, always copied.</source>
        <translation>NumPy 的 flatten：将所有元素展平为向量，总是复制。</translation>
    </message>
    <message>
        <source>MindSpore&apos;s flatten: merges a range of axes. The method starts at axis 0, but ops.flatten at axis 1.</source>
        <translation>MindSpore 的 flatten：合并一段相邻的轴。Tensor 方法从轴 0 开始，而 ops.flatten 从轴 1 开始。</translation>
    </message>
    <message>
        <source>Splits, reorders and merges axes by name, as einops does. Give lengths that the pattern leaves open by name, as in h=2.</source>
        <translation>像 einops 那样按名称拆分、重排和合并轴。模式中无法确定的长度须按名称给出，如 h=2。</translation>
    </message>
    <message>
        <source>Moves axes to new places, as a view; the others keep their order.</source>
        <translation>将轴移到新位置，返回视图；其他轴保持原有顺序。</translation>
    </message>
    <message>
        <source>Drops axes of length 1. If a named axis is longer, NumPy refuses and MindSpore keeps it.</source>
        <translation>去掉长度为 1 的轴。若指定的轴更长，NumPy 会报错，MindSpore 则保留该轴。</translation>
    </message>
    <message>
        <source>Adds axes of length 1, as a view.</source>
        <translation>添加长度为 1 的轴，返回视图。</translation>
    </message>
    <message>
        <source>Reverses axes. NumPy gives a view with negative strides; MindSpore copies.</source>
        <translation>沿轴反转元素顺序。NumPy 返回步长为负的视图；MindSpore 返回副本。</translation>
    </message>
    <message>
        <source>A read-only view of a diagonal: its stride is the sum of two strides.</source>
        <translation>对角线的只读视图：其步长是两个轴的步长之和。</translation>
    </message>
    <message>
        <source>A read-only view of every window; the windows&apos; axes come last.</source>
        <translation>所有滑动窗口的只读视图；窗口的轴排在最后。</translation>
    </message>
    <message>
        <source>A read-only view with any shape and byte strides that stay inside the storage.</source>
        <translation>可任意指定形状和字节步长的只读视图，但不能越出存储范围。</translation>
    </message>
    <message>
        <source>The same bytes read as another dtype. Nothing is converted.</source>
        <translation>将相同的字节按另一种数据类型解读，不做任何转换。</translation>
    </message>
    <message>
        <source>The tensor itself if it is row-major without gaps, else a copy that is.</source>
        <translation>若张量按行优先连续存放，则返回其本身，否则返回这样存放的副本。</translation>
    </message>
    <message>
        <source>The tensor itself if it is column-major without gaps, else a copy that is.</source>
        <translation>若张量按列优先连续存放，则返回其本身，否则返回这样存放的副本。</translation>
    </message>
    <message>
        <source>Repeat and pad</source>
        <translation>重复与填充</translation>
    </message>
    <message>
        <source>Repeats the whole tensor along each axis. It is what a MindSpore Tensor&apos;s repeat does.</source>
        <translation>沿各轴重复整个张量。MindSpore Tensor 的 repeat 即是此操作。</translation>
    </message>
    <message>
        <source>Repeats each element along an axis, or in the flattened tensor.</source>
        <translation>沿某个轴或在展平后的张量中重复每个元素。</translation>
    </message>
    <message>
        <source>Shifts elements along axes; those that fall off come back at the start.</source>
        <translation>沿轴滚动元素；移出末尾的元素回到开头。</translation>
    </message>
    <message>
        <source>NumPy&apos;s pad: one width, a (before, after) pair, or a pair for each axis from the first. Modes: constant, edge, reflect, symmetric, wrap.</source>
        <translation>NumPy 的 pad：可给出一个宽度、一对 (before, after)，或从第一个轴起每轴一对。模式：constant、edge、reflect、symmetric、wrap。</translation>
    </message>
    <message>
        <source>MindSpore&apos;s pad: before and after for each axis, from the last. Modes: constant, replicate, reflect, circular.</source>
        <translation>MindSpore 的 pad：从最后一个轴起，给出每个轴前后的填充宽度。模式：constant、replicate、reflect、circular。</translation>
    </message>
    <message>
        <source>Zeroes what lies above the k-th diagonal of the last two axes.</source>
        <translation>将最后两个轴上第 k 条对角线上方的元素置零。</translation>
    </message>
    <message>
        <source>Zeroes what lies below the k-th diagonal of the last two axes.</source>
        <translation>将最后两个轴上第 k 条对角线下方的元素置零。</translation>
    </message>
    <message>
        <source>NumPy&apos;s diag: puts a vector on a diagonal, or gives a matrix&apos;s diagonal.</source>
        <translation>NumPy 的 diag：将向量放到对角线上，或取出矩阵的对角线。</translation>
    </message>
    <message>
        <source>MindSpore&apos;s diag: always builds, doubling the rank. To take a diagonal, use diagonal.</source>
        <translation>MindSpore 的 diag：总是构造对角张量，维数加倍。要取出对角线，请用 diagonal。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>拼接</translation>
    </message>
    <message>
        <source>Joins tensors along an axis that they have. MindSpore needs equal dtypes; NumPy promotes.</source>
        <translation>沿已有的轴拼接张量。MindSpore 要求数据类型相同；NumPy 会进行类型提升。</translation>
    </message>
    <message>
        <source>Joins tensors of one shape along a new axis.</source>
        <translation>沿新轴堆叠形状相同的张量。</translation>
    </message>
    <message>
        <source>Joins side by side: along axis 1, or end to end for vectors.</source>
        <translation>左右拼接：沿轴 1 进行，向量则首尾相接。</translation>
    </message>
    <message>
        <source>Joins one above the other; vectors become rows.</source>
        <translation>上下拼接；向量作为行。</translation>
    </message>
    <message>
        <source>Joins in depth, along axis 2.</source>
        <translation>沿深度方向（轴 2）拼接。</translation>
    </message>
    <message>
        <source>Joins side by side; vectors become columns.</source>
        <translation>左右拼接；向量作为列。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>NumPy&apos;s split: a number is a count of equal views; a list gives the places to cut.</source>
        <translation>NumPy 的 split：给一个数表示均分成几个视图；给列表表示切分位置。</translation>
    </message>
    <message>
        <source>As split, along the columns.</source>
        <translation>与 split 相同，但按列分割。</translation>
    </message>
    <message>
        <source>As split, but the first pieces may be one longer than the rest.</source>
        <translation>与 split 相同，但前几份的长度可以比其余的多 1。</translation>
    </message>
    <message>
        <source>MindSpore&apos;s split: a number is the size of each view, not a count as in NumPy; a list gives all sizes.</source>
        <translation>MindSpore 的 split：给一个数表示每个视图的大小，而非 NumPy 中的份数；给列表表示各份的大小。</translation>
    </message>
    <message>
        <source>At most that many views of one size; the last may be shorter.</source>
        <translation>分成大小相同的视图，份数不超过给定值；最后一份可能较短。</translation>
    </message>
    <message>
        <source>One view for each position along an axis, without that axis.</source>
        <translation>沿某个轴的每个位置各得到一个视图，并去掉该轴。</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Picks elements: 0 is the first, -1 the last, 1:3 a slice, ... all remaining axes. Slices give views; lists and masks give copies.</source>
        <translation>选取元素：0 是第一个，-1 是最后一个，1:3 是切片，... 表示其余所有轴。切片得到视图；列表和掩码得到副本。</translation>
    </message>
    <message>
        <source>Picks whole slices along an axis. MindSpore calls it gather; PyTorch&apos;s gather is gather_elements.</source>
        <translation>沿某个轴选取整个切片。MindSpore 称之为 gather；PyTorch 的 gather 对应 gather_elements。</translation>
    </message>
    <message>
        <source>Picks one element for each index, as with the result of argsort. The other axes broadcast.</source>
        <translation>每个索引选取一个元素，例如配合 argsort 的结果使用。其他轴会广播。</translation>
    </message>
    <message>
        <source>As take_along_axis, but the result has exactly the shape of the indices.</source>
        <translation>与 take_along_axis 相同，但结果的形状与 indices 完全一致。</translation>
    </message>
    <message>
        <source>Takes a where the condition is true, and b elsewhere.</source>
        <translation>条件为真处取 a，其余位置取 b。</translation>
    </message>
    <message>
        <source>A copy with one value wherever the mask is true.</source>
        <translation>返回副本，掩码为真的位置都填入同一个值。</translation>
    </message>
    <message>
        <source>NumPy&apos;s nonzero: the positions of what is not zero, as one vector for each axis.</source>
        <translation>NumPy 的 nonzero：非零元素的位置，每个轴对应一个向量。</translation>
    </message>
    <message>
        <source>The positions of what is not zero, one row for each. It is MindSpore&apos;s nonzero.</source>
        <translation>非零元素的位置，每个元素占一行。即 MindSpore 的 nonzero。</translation>
    </message>
    <message>
        <source>Turns each class number into a vector with a single 1.</source>
        <translation>将每个类别编号转为只含一个 1 的独热向量。</translation>
    </message>
    <message>
        <source>Elementwise</source>
        <translation>逐元素</translation>
    </message>
    <message>
        <source>Adds element by element. Shapes broadcast: an axis of length 1 stretches to match.</source>
        <translation>逐元素相加。形状会广播：长度为 1 的轴被拉伸至与对方一致。</translation>
    </message>
    <message>
        <source>Subtracts b from a, element by element.</source>
        <translation>逐元素计算 a 减 b。</translation>
    </message>
    <message>
        <source>Multiplies element by element. The matrix product is matmul.</source>
        <translation>逐元素相乘。矩阵乘法请用 matmul。</translation>
    </message>
    <message>
        <source>Divides a by b. Integers give float64 in NumPy and float32 in MindSpore.</source>
        <translation>a 除以 b。整数相除在 NumPy 中得到 float64，在 MindSpore 中得到 float32。</translation>
    </message>
    <message>
        <source>Divides and rounds down, so -7 // 2 is -4.</source>
        <translation>相除后向下取整，因此 -7 // 2 等于 -4。</translation>
    </message>
    <message>
        <source>What is left after floor_divide. It has the sign of b.</source>
        <translation>floor_divide 的余数，符号与 b 相同。</translation>
    </message>
    <message>
        <source>What is left after dividing towards zero. It has the sign of a.</source>
        <translation>向零取整的除法的余数，符号与 a 相同。</translation>
    </message>
    <message>
        <source>Raises a to the power b.</source>
        <translation>a 的 b 次幂。</translation>
    </message>
    <message>
        <source>The larger of a and b. NaN wins.</source>
        <translation>a 与 b 中的较大者。有 NaN 则取 NaN。</translation>
    </message>
    <message>
        <source>The smaller of a and b. NaN wins.</source>
        <translation>a 与 b 中的较小者。有 NaN 则取 NaN。</translation>
    </message>
    <message>
        <source>Changes the sign of each element.</source>
        <translation>对每个元素取相反数。</translation>
    </message>
    <message>
        <source>Copies each element as it is.</source>
        <translation>原样复制每个元素。</translation>
    </message>
    <message>
        <source>The distance of each element from zero. MindSpore keeps a complex dtype.</source>
        <translation>每个元素的绝对值，即到零的距离。MindSpore 会保留复数类型。</translation>
    </message>
    <message>
        <source>-1, 0 or 1; a complex number is divided by its magnitude.</source>
        <translation>-1、0 或 1；复数则除以它的模。</translation>
    </message>
    <message>
        <source>Multiplies each element by itself.</source>
        <translation>每个元素的平方。</translation>
    </message>
    <message>
        <source>1 / a, as a float.</source>
        <translation>1 / a，结果为浮点数。</translation>
    </message>
    <message>
        <source>True where a equals b. NaN equals nothing, not even NaN.</source>
        <translation>a 等于 b 处为真。NaN 不等于任何值，包括 NaN 本身。</translation>
    </message>
    <message>
        <source>True where a differs from b.</source>
        <translation>a 不等于 b 处为真。</translation>
    </message>
    <message>
        <source>True where a is below b.</source>
        <translation>a 小于 b 处为真。</translation>
    </message>
    <message>
        <source>True where a is at most b.</source>
        <translation>a 小于或等于 b 处为真。</translation>
    </message>
    <message>
        <source>True where a is above b.</source>
        <translation>a 大于 b 处为真。</translation>
    </message>
    <message>
        <source>True where a is at least b.</source>
        <translation>a 大于或等于 b 处为真。</translation>
    </message>
    <message>
        <source>True where both are true, that is, not zero.</source>
        <translation>两者都为真（即非零）处为真。</translation>
    </message>
    <message>
        <source>True where either is true.</source>
        <translation>至少一个为真处为真。</translation>
    </message>
    <message>
        <source>True where exactly one is true.</source>
        <translation>恰有一个为真处为真。</translation>
    </message>
    <message>
        <source>True where the element is false, that is, zero. It is what ~ does to a MindSpore Tensor.</source>
        <translation>元素为假（即为零）处为真。对 MindSpore Tensor 使用 ~ 即是此操作。</translation>
    </message>
    <message>
        <source>The bits that are set in both.</source>
        <translation>按位与：两者都为 1 的位。</translation>
    </message>
    <message>
        <source>The bits that are set in either.</source>
        <translation>按位或：至少一个为 1 的位。</translation>
    </message>
    <message>
        <source>The bits that are set in exactly one.</source>
        <translation>按位异或：恰有一个为 1 的位。</translation>
    </message>
    <message>
        <source>Flips every bit. It is what ~ does to a NumPy array.</source>
        <translation>按位取反。对 NumPy 数组使用 ~ 即是此操作。</translation>
    </message>
    <message>
        <source>Moves the bits of a left by b places.</source>
        <translation>将 a 左移 b 位。</translation>
    </message>
    <message>
        <source>Moves the bits of a right by b places, keeping the sign.</source>
        <translation>将 a 右移 b 位，保留符号。</translation>
    </message>
    <message>
        <source>Rounds down.</source>
        <translation>向下取整。</translation>
    </message>
    <message>
        <source>Rounds up.</source>
        <translation>向上取整。</translation>
    </message>
    <message>
        <source>Rounds towards zero.</source>
        <translation>向零取整。</translation>
    </message>
    <message>
        <source>Rounds to the nearest whole number; halves go to the even one.</source>
        <translation>舍入到最接近的整数；恰在正中时取偶数。</translation>
    </message>
    <message>
        <source>The square root.</source>
        <translation>平方根。</translation>
    </message>
    <message>
        <source>1 over the square root.</source>
        <translation>平方根的倒数。</translation>
    </message>
    <message>
        <source>e to the power of each element.</source>
        <translation>以 e 为底、各元素为指数的幂。</translation>
    </message>
    <message>
        <source>2 to the power of each element.</source>
        <translation>以 2 为底、各元素为指数的幂。</translation>
    </message>
    <message>
        <source>exp(a) - 1, accurate near zero.</source>
        <translation>exp(a) - 1，在零附近仍然精确。</translation>
    </message>
    <message>
        <source>The natural logarithm.</source>
        <translation>自然对数。</translation>
    </message>
    <message>
        <source>The logarithm to base 2.</source>
        <translation>以 2 为底的对数。</translation>
    </message>
    <message>
        <source>The logarithm to base 10.</source>
        <translation>以 10 为底的对数。</translation>
    </message>
    <message>
        <source>log(1 + a), accurate near zero.</source>
        <translation>log(1 + a)，在零附近仍然精确。</translation>
    </message>
    <message>
        <source>The error function.</source>
        <translation>误差函数。</translation>
    </message>
    <message>
        <source>The sine of an angle in radians.</source>
        <translation>正弦，角以弧度为单位。</translation>
    </message>
    <message>
        <source>The cosine of an angle in radians.</source>
        <translation>余弦，角以弧度为单位。</translation>
    </message>
    <message>
        <source>The tangent of an angle in radians.</source>
        <translation>正切，角以弧度为单位。</translation>
    </message>
    <message>
        <source>The angle with this sine.</source>
        <translation>反正弦：正弦为该值的角。</translation>
    </message>
    <message>
        <source>The angle with this cosine.</source>
        <translation>反余弦：余弦为该值的角。</translation>
    </message>
    <message>
        <source>The angle with this tangent.</source>
        <translation>反正切：正切为该值的角。</translation>
    </message>
    <message>
        <source>The angle of the point with y = a and x = b.</source>
        <translation>y = a、x = b 的点的极角。</translation>
    </message>
    <message>
        <source>The length of the vector (a, b).</source>
        <translation>向量 (a, b) 的长度。</translation>
    </message>
    <message>
        <source>The hyperbolic sine.</source>
        <translation>双曲正弦。</translation>
    </message>
    <message>
        <source>The hyperbolic cosine.</source>
        <translation>双曲余弦。</translation>
    </message>
    <message>
        <source>The hyperbolic tangent, which squeezes any number into -1 to 1.</source>
        <translation>双曲正切，将任意数压缩到 -1 与 1 之间。</translation>
    </message>
    <message>
        <source>The inverse of sinh.</source>
        <translation>sinh 的反函数。</translation>
    </message>
    <message>
        <source>The inverse of cosh.</source>
        <translation>cosh 的反函数。</translation>
    </message>
    <message>
        <source>The inverse of tanh.</source>
        <translation>tanh 的反函数。</translation>
    </message>
    <message>
        <source>Changes the sign of the imaginary part.</source>
        <translation>共轭：对虚部取相反数。</translation>
    </message>
    <message>
        <source>The angle of a complex number, from -π to π.</source>
        <translation>复数的辐角，范围为 -π 到 π。</translation>
    </message>
    <message>
        <source>True where the element is NaN.</source>
        <translation>元素为 NaN 处为真。</translation>
    </message>
    <message>
        <source>True where the element is infinite.</source>
        <translation>元素为无穷大处为真。</translation>
    </message>
    <message>
        <source>True where the element is neither NaN nor infinite.</source>
        <translation>元素既非 NaN 也非无穷大处为真。</translation>
    </message>
    <message>
        <source>True where the element is +∞.</source>
        <translation>元素为 +∞ 处为真。</translation>
    </message>
    <message>
        <source>True where the element is -∞.</source>
        <translation>元素为 -∞ 处为真。</translation>
    </message>
    <message>
        <source>Replaces negative elements with zero.</source>
        <translation>将负的元素替换为零。</translation>
    </message>
    <message>
        <source>1 / (1 + exp(-a)), which squeezes any number into 0 to 1.</source>
        <translation>1 / (1 + exp(-a))，将任意数压缩到 0 与 1 之间。</translation>
    </message>
    <message>
        <source>a times its sigmoid.</source>
        <translation>a 乘以它的 sigmoid。</translation>
    </message>
    <message>
        <source>a times the chance that a standard normal number is below a.</source>
        <translation>a 乘以标准正态随机变量小于 a 的概率。</translation>
    </message>
    <message>
        <source>The approximation of gelu by tanh.</source>
        <translation>gelu 的 tanh 近似。</translation>
    </message>
    <message>
        <source>Divides and rounds towards zero, so -7 over 2 is -3.</source>
        <translation>相除后向零取整，因此 -7 除以 2 得 -3。</translation>
    </message>
    <message>
        <source>Limits each element to a range.</source>
        <translation>将每个元素限制在某个范围内。</translation>
    </message>
    <message>
        <source>Rounds to a number of decimals; halves go to the even digit.</source>
        <translation>舍入到指定的小数位数；恰在正中时末位取偶数。</translation>
    </message>
    <message>
        <source>The real parts, as a view.</source>
        <translation>实部，返回视图。</translation>
    </message>
    <message>
        <source>The imaginary parts, as a view.</source>
        <translation>虚部，返回视图。</translation>
    </message>
    <message>
        <source>Replaces NaN with a number, and infinities with the largest finite ones.</source>
        <translation>将 NaN 替换为一个数，将无穷大替换为绝对值最大的有限值。</translation>
    </message>
    <message>
        <source>True where |a - b| ≤ atol + rtol × |b|.</source>
        <translation>|a - b| ≤ atol + rtol × |b| 处为真。</translation>
    </message>
    <message>
        <source>Whether isclose holds everywhere. It gives a Python bool.</source>
        <translation>isclose 是否处处成立。返回 Python 的 bool。</translation>
    </message>
    <message>
        <source>Whether the shapes and all elements are equal. It gives a Python bool.</source>
        <translation>形状和所有元素是否都相等。返回 Python 的 bool。</translation>
    </message>
    <message>
        <source>Reduce</source>
        <translation>归约</translation>
    </message>
    <message>
        <source>Adds the elements along the axes, or all of them. Small integers are widened to 64 bits.</source>
        <translation>沿指定轴或对全部元素求和。位宽较小的整数会扩展为 64 位。</translation>
    </message>
    <message>
        <source>The average along the axes. Of integers, NumPy gives float64; MindSpore keeps the dtype and drops the fraction.</source>
        <translation>沿指定轴求平均值。对于整数，NumPy 返回 float64；MindSpore 保持数据类型不变并舍去小数部分。</translation>
    </message>
    <message>
        <source>Multiplies the elements along the axes. Small integers are widened to 64 bits.</source>
        <translation>沿指定轴求元素之积。位宽较小的整数会扩展为 64 位。</translation>
    </message>
    <message>
        <source>MindSpore&apos;s pair: the largest elements along an axis, and their positions.</source>
        <translation>MindSpore 返回一对结果：沿某个轴的最大元素及其位置。</translation>
    </message>
    <message>
        <source>The largest element along the axes. Any NaN makes the result NaN.</source>
        <translation>沿指定轴的最大元素。只要有 NaN，结果就是 NaN。</translation>
    </message>
    <message>
        <source>MindSpore&apos;s pair: the smallest elements along an axis, and their positions.</source>
        <translation>MindSpore 返回一对结果：沿某个轴的最小元素及其位置。</translation>
    </message>
    <message>
        <source>The smallest element along the axes. Any NaN makes the result NaN.</source>
        <translation>沿指定轴的最小元素。只要有 NaN，结果就是 NaN。</translation>
    </message>
    <message>
        <source>The position of the first largest element along an axis, or in the flattened tensor.</source>
        <translation>沿某个轴或在展平后的张量中，第一个最大元素的位置。</translation>
    </message>
    <message>
        <source>The position of the first smallest element: int64 in NumPy and int32 in MindSpore.</source>
        <translation>第一个最小元素的位置：在 NumPy 中为 int64，在 MindSpore 中为 int32。</translation>
    </message>
    <message>
        <source>True where every element along the axes is true, that is, not zero.</source>
        <translation>沿指定轴的所有元素都为真（即非零）时为真。</translation>
    </message>
    <message>
        <source>True where some element along the axes is true, that is, not zero.</source>
        <translation>沿指定轴至少有一个元素为真（即非零）时为真。</translation>
    </message>
    <message>
        <source>The standard deviation of what is not NaN.</source>
        <translation>非 NaN 元素的标准差。</translation>
    </message>
    <message>
        <source>The variance of what is not NaN.</source>
        <translation>非 NaN 元素的方差。</translation>
    </message>
    <message>
        <source>Counts the elements that are not zero: int64 in NumPy and int32 in MindSpore.</source>
        <translation>统计非零元素的个数：在 NumPy 中为 int64，在 MindSpore 中为 int32。</translation>
    </message>
    <message>
        <source>The sum of what is not NaN.</source>
        <translation>非 NaN 元素之和。</translation>
    </message>
    <message>
        <source>The product of what is not NaN.</source>
        <translation>非 NaN 元素之积。</translation>
    </message>
    <message>
        <source>The average of what is not NaN.</source>
        <translation>非 NaN 元素的平均值。</translation>
    </message>
    <message>
        <source>As max, but NaN is left out.</source>
        <translation>与 max 相同，但忽略 NaN。</translation>
    </message>
    <message>
        <source>As min, but NaN is left out.</source>
        <translation>与 min 相同，但忽略 NaN。</translation>
    </message>
    <message>
        <source>As argmax, but NaN is left out.</source>
        <translation>与 argmax 相同，但忽略 NaN。</translation>
    </message>
    <message>
        <source>As argmin, but NaN is left out.</source>
        <translation>与 argmin 相同，但忽略 NaN。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序与累积</translation>
    </message>
    <message>
        <source>Running sums along an axis. NumPy widens small integers; MindSpore keeps them.</source>
        <translation>沿某个轴的累积和。NumPy 会扩展位宽较小的整数；MindSpore 则保持不变。</translation>
    </message>
    <message>
        <source>A MindSpore Tensor&apos;s cumsum, which unlike ops.cumsum widens small integers to int32.</source>
        <translation>MindSpore Tensor 的 cumsum；与 ops.cumsum 不同，它会将位宽较小的整数扩展为 int32。</translation>
    </message>
    <message>
        <source>Running products along an axis. Small integers are widened to 64 bits.</source>
        <translation>沿某个轴的累积乘积。位宽较小的整数会扩展为 64 位。</translation>
    </message>
    <message>
        <source>NumPy&apos;s sort: the sorted values, NaN last. It is always stable here.</source>
        <translation>NumPy 的 sort：排序后的值，NaN 排在最后。这里总是稳定排序。</translation>
    </message>
    <message>
        <source>MindSpore&apos;s sort: the sorted values, and their int32 positions.</source>
        <translation>MindSpore 的 sort：排序后的值及其位置（int32）。</translation>
    </message>
    <message>
        <source>The positions that sort an axis: int64 in NumPy and int32 in MindSpore. It is always stable here.</source>
        <translation>使某个轴有序的位置索引：在 NumPy 中为 int64，在 MindSpore 中为 int32。这里总是稳定排序。</translation>
    </message>
    <message>
        <source>The k largest or smallest values in order, and their positions.</source>
        <translation>按顺序排列的 k 个最大值或最小值及其位置。</translation>
    </message>
    <message>
        <source>NumPy&apos;s median: the middle value, or the mean of the middle two.</source>
        <translation>NumPy 的 median：中间的值，或中间两个值的平均值。</translation>
    </message>
    <message>
        <source>The median of what is not NaN.</source>
        <translation>非 NaN 元素的中位数。</translation>
    </message>
    <message>
        <source>MindSpore&apos;s median: the lower of the middle two, and its position.</source>
        <translation>MindSpore 的 median：中间两个值中的较小者及其位置。</translation>
    </message>
    <message>
        <source>NumPy&apos;s unique: the distinct values, sorted; on request their first positions, each element&apos;s value and their counts.</source>
        <translation>NumPy 的 unique：去重并排序后的值；还可返回各值首次出现的位置、每个元素对应哪个值，以及各值的出现次数。</translation>
    </message>
    <message>
        <source>MindSpore&apos;s unique: the distinct values as they first appear, and which of them each element is.</source>
        <translation>MindSpore 的 unique：按首次出现顺序排列的去重值，以及每个元素对应其中哪一个。</translation>
    </message>
    <message>
        <source>Linear algebra</source>
        <translation>线性代数</translation>
    </message>
    <message>
        <source>The matrix product over the last two axes; axes before them are batches and broadcast.</source>
        <translation>对最后两个轴做矩阵乘法；之前的轴是批次轴，会进行广播。</translation>
    </message>
    <message>
        <source>Names each axis with a letter, multiplies, and sums over the letters that are not after the arrow.</source>
        <translation>用字母标记每个轴，相乘后对箭头右侧未出现的字母求和。</translation>
    </message>
    <message>
        <source>Sums over the last axis of a and the second-last of b.</source>
        <translation>沿 a 的最后一个轴和 b 的倒数第二个轴求乘积之和。</translation>
    </message>
    <message>
        <source>Sums over the last axis of both.</source>
        <translation>沿两者的最后一个轴求乘积之和。</translation>
    </message>
    <message>
        <source>Every element of a times every element of b, as a matrix.</source>
        <translation>a 的每个元素乘以 b 的每个元素，构成矩阵。</translation>
    </message>
    <message>
        <source>Sums over the last n axes of a and the first n of b, or over two lists of axes.</source>
        <translation>沿 a 的后 n 个轴和 b 的前 n 个轴，或沿两个列表指定的轴，求乘积之和。</translation>
    </message>
    <message>
        <source>The sum of a diagonal.</source>
        <translation>对角线元素之和。</translation>
    </message>
    <message>
        <source>The length of vectors along one axis, or a matrix norm over two. By default, the root of the sum of squares.</source>
        <translation>沿一个轴求向量长度，或在两个轴上求矩阵范数。默认为平方和的平方根。</translation>
    </message>
    <message>
        <source>The inverse of each square matrix.</source>
        <translation>每个方阵的逆矩阵。</translation>
    </message>
    <message>
        <source>The x for which a @ x is b.</source>
        <translation>求使 a @ x 等于 b 的 x。</translation>
    </message>
    <message>
        <source>The determinant of each square matrix.</source>
        <translation>每个方阵的行列式。</translation>
    </message>
    <message>
        <source>The triangular L for which L @ L.T is a positive definite matrix.</source>
        <translation>求三角矩阵 L，使 L @ L.T 等于给定的正定矩阵。</translation>
    </message>
    <message>
        <source>Q with orthonormal columns and upper triangular R, with Q @ R = a. Modes: reduced, complete, r.</source>
        <translation>求各列标准正交的 Q 和上三角矩阵 R，使 Q @ R = a。模式：reduced、complete、r。</translation>
    </message>
    <message>
        <source>Ascending eigenvalues of a symmetric matrix, and its eigenvectors in columns. The vectors&apos; signs are arbitrary.</source>
        <translation>对称矩阵的特征值（升序）及按列排列的特征向量。向量的符号不唯一。</translation>
    </message>
    <message>
        <source>Ascending eigenvalues of a symmetric matrix.</source>
        <translation>对称矩阵的特征值（升序）。</translation>
    </message>
    <message>
        <source>NumPy&apos;s singular value decomposition: (U, s, Vh). The vectors&apos; signs are arbitrary.</source>
        <translation>NumPy 的奇异值分解：(U, s, Vh)。向量的符号不唯一。</translation>
    </message>
    <message>
        <source>MindSpore&apos;s singular value decomposition: (s, U, V), where V is not transposed.</source>
        <translation>MindSpore 的奇异值分解：(s, U, V)，其中 V 未转置。</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>神经网络</translation>
    </message>
    <message>
        <source>Turns scores along an axis into positive numbers that add up to 1.</source>
        <translation>将某个轴上的分数转为总和为 1 的正数。</translation>
    </message>
    <message>
        <source>The logarithm of softmax, without its underflow.</source>
        <translation>softmax 的对数，且不会像 softmax 那样下溢。</translation>
    </message>
    <message>
        <source>Gives the last axes mean 0 and variance 1, then scales and shifts them.</source>
        <translation>将最后几个轴归一化为均值 0、方差 1，再缩放和平移。</translation>
    </message>
    <message>
        <source>Slides the weight (out, C / groups, kH, kW) over images (N, C, H, W). pad_mode is valid, same, or pad to use padding.</source>
        <translation>让权重 (out, C / groups, kH, kW) 在图像 (N, C, H, W) 上滑动。pad_mode 可为 valid、same 或 pad，取 pad 时使用 padding。</translation>
    </message>
    <message>
        <source>The largest element of each window. By default the windows do not overlap.</source>
        <translation>每个窗口中的最大元素。默认窗口互不重叠。</translation>
    </message>
    <message>
        <source>The mean of each window. The stride is 1 by default, unlike in max_pool2d and PyTorch.</source>
        <translation>每个窗口的平均值。stride 默认为 1，这与 max_pool2d 和 PyTorch 不同。</translation>
    </message>
    <message>
        <source>Sparse</source>
        <translation>稀疏</translation>
    </message>
    <message>
        <source>Compressed rows: row r holds the entries from indptr[r] up to indptr[r + 1], and indices gives their columns.</source>
        <translation>按行压缩：第 r 行包含从 indptr[r] 到 indptr[r + 1]（不含）的存储项，indices 给出它们的列号。</translation>
    </message>
    <message>
        <source>Converts to a CSRTensor. Of a dense tensor, it keeps what is not zero.</source>
        <translation>转换为 CSRTensor。对于稠密张量，只保留非零元素。</translation>
    </message>
    <message>
        <source>Converts to a COOTensor. Of a dense tensor, it keeps what is not zero.</source>
        <translation>转换为 COOTensor。对于稠密张量，只保留非零元素。</translation>
    </message>
    <message>
        <source>Compressed columns: column c holds the entries from indptr[c] up to indptr[c + 1], and indices gives their rows.</source>
        <translation>按列压缩：第 c 列包含从 indptr[c] 到 indptr[c + 1]（不含）的存储项，indices 给出它们的行号。</translation>
    </message>
    <message>
        <source>Converts to a CSCTensor. Of a dense tensor, it keeps what is not zero.</source>
        <translation>转换为 CSCTensor。对于稠密张量，只保留非零元素。</translation>
    </message>
    <message>
        <source>Whole rows: values[i] is row indices[i], and all other rows are zero.</source>
        <translation>整行存储：values[i] 是第 indices[i] 行，其余各行全为零。</translation>
    </message>
    <message>
        <source>Converts to a RowTensor. Of a dense tensor, it keeps what is not zero.</source>
        <translation>转换为 RowTensor。对于稠密张量，只保留非零的行。</translation>
    </message>
    <message>
        <source>Coordinates in any rank: each row of indices is the position of one value.</source>
        <translation>任意维数的坐标格式：indices 的每一行是一个值的位置。</translation>
    </message>
    <message>
        <source>Converts to a SparseTensor. Of a dense tensor, it keeps what is not zero.</source>
        <translation>转换为 SparseTensor。对于稠密张量，只保留非零元素。</translation>
    </message>
    <message>
        <source>The dense tensor, with zeros wherever no entry is stored.</source>
        <translation>对应的稠密张量，没有存储项的位置为零。</translation>
    </message>
    <message>
        <source>The indptr array of a sparse tensor.</source>
        <translation>稀疏张量的 indptr 数组。</translation>
    </message>
    <message>
        <source>The indices array of a sparse tensor.</source>
        <translation>稀疏张量的 indices 数组。</translation>
    </message>
    <message>
        <source>The values array of a sparse tensor.</source>
        <translation>稀疏张量的 values 数组。</translation>
    </message>
    <message>
        <source>A matrix with that fraction of its cells chosen at random, and values from 0 to 1. Formats: csr, csc, coo.</source>
        <translation>按给定比例随机选取单元格、填入 0 到 1 之间的值所得的矩阵。格式：csr、csc、coo。</translation>
    </message>
    <message>
        <source>Sorts the entries, and adds those of one cell together.</source>
        <translation>对存储项排序，并将同一单元格的存储项相加。</translation>
    </message>
    <message>
        <source>A slice of a matrix&apos;s rows, as CSR.</source>
        <translation>矩阵的行切片，结果为 CSR。</translation>
    </message>
    <message>
        <source>alpha × a + beta × b. It is sparse if both are.</source>
        <translation>alpha × a + beta × b。两者都稀疏时，结果也是稀疏的。</translation>
    </message>
    <message>
        <source>a - b. It is sparse if both are.</source>
        <translation>a - b。两者都稀疏时，结果也是稀疏的。</translation>
    </message>
    <message>
        <source>Multiplies the stored entries by a number, or by the elements of another tensor.</source>
        <translation>将各存储项乘以一个数，或乘以另一张量的对应元素。</translation>
    </message>
    <message>
        <source>Divides the stored entries by a number, or by the elements of another tensor.</source>
        <translation>将各存储项除以一个数，或除以另一张量的对应元素。</translation>
    </message>
    <message>
        <source>Changes the sign of each entry.</source>
        <translation>对每个存储项取相反数。</translation>
    </message>
    <message>
        <source>The distance of each cell from zero.</source>
        <translation>每个单元格的绝对值，即到零的距离。</translation>
    </message>
    <message>
        <source>The sum of all entries, or of each row or column; the axis stays, with length 1.</source>
        <translation>对所有存储项求和，或按行、按列求和；该轴保留，长度为 1。</translation>
    </message>
    <message>
        <source>The matrix product. It is CSR if both are sparse, and else dense.</source>
        <translation>矩阵乘法。两者都稀疏时结果为 CSR，否则为稠密张量。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Writes tensors to a file.</source>
        <translation>将张量写入文件。</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>The length of each axis.</source>
        <translation>每个轴的长度。</translation>
    </message>
    <message>
        <source>The type of the elements.</source>
        <translation>元素的类型。</translation>
    </message>
    <message>
        <source>The number of axes.</source>
        <translation>轴的个数。</translation>
    </message>
    <message>
        <source>The bytes in one element.</source>
        <translation>单个元素的字节数。</translation>
    </message>
    <message>
        <source>The number of elements; of a sparse tensor, the number stored.</source>
        <translation>元素个数；对于稀疏张量，为实际存储的个数。</translation>
    </message>
    <message>
        <source>The bytes in all elements.</source>
        <translation>所有元素的总字节数。</translation>
    </message>
    <message>
        <source>The bytes from one element to the next along each axis.</source>
        <translation>沿每个轴从一个元素到下一个元素相隔的字节数。</translation>
    </message>
    <message>
        <source>The strides in elements.</source>
        <translation>以元素为单位的步长。</translation>
    </message>
    <message>
        <source>Whether the elements lie in row-major order without gaps.</source>
        <translation>元素是否按行优先顺序连续存放。</translation>
    </message>
    <message>
        <source>The only element, as a Python number.</source>
        <translation>将唯一的元素作为 Python 数值返回。</translation>
    </message>
    <message>
        <source>The elements as nested Python lists.</source>
        <translation>将元素作为嵌套的 Python 列表返回。</translation>
    </message>
    <message>
        <source>it has no array for the elements of &apos;{}&apos;, which are of type {}</source>
        <translation>目标库没有能容纳 &apos;{}&apos; 中元素的数组，这些元素的类型为 {}</translation>
    </message>
    <message>
        <source>it cannot read &apos;{}&apos; as Tensorscope does; save the values to .h5 or .npz, and load those</source>
        <translation>目标库无法像 Tensorscope 那样读取 &apos;{}&apos;；请将值保存为 .h5 或 .npz，再从中加载</translation>
    </message>
    <message>
        <source>it saves through SciPy, which has no {} of {} with shape {}</source>
        <translation>目标库通过 SciPy 保存，而 SciPy 不支持数据类型为 {1}、形状为 {2} 的 {0}</translation>
    </message>
    <message>
        <source>it saves through NumPy, which has no bfloat16; convert the tensor with astype</source>
        <translation>目标库通过 NumPy 保存，而 NumPy 没有 bfloat16；请用 astype 转换该张量</translation>
    </message>
    <message>
        <source>MindSpore cannot transpose a sparse tensor</source>
        <translation>MindSpore 不能转置稀疏张量</translation>
    </message>
    <message>
        <source>MindSpore has nothing like it</source>
        <translation>MindSpore 没有类似的功能</translation>
    </message>
    <message>
        <source>write the sparse tensor first</source>
        <translation>请将稀疏张量写在前面</translation>
    </message>
    <message>
        <source>MindSpore multiplies only a CSRTensor by a matrix</source>
        <translation>MindSpore 只支持 CSRTensor 乘以矩阵</translation>
    </message>
    <message>
        <source>SciPy has no such conversion</source>
        <translation>SciPy 没有这种转换</translation>
    </message>
    <message>
        <source>the values agree</source>
        <translation>值一致</translation>
    </message>
    <message>
        <source>dtype {} → {}</source>
        <translation>数据类型 {} → {}</translation>
    </message>
    <message>
        <source>shape {} → {}</source>
        <translation>形状 {} → {}</translation>
    </message>
    <message>
        <source>only in the first</source>
        <translation>仅在第一方中</translation>
    </message>
    <message>
        <source>only in the second</source>
        <translation>仅在第二方中</translation>
    </message>
    <message>
        <source>not compared: {}</source>
        <translation>未比较：{}</translation>
    </message>
    <message>
        <source>{} cannot be compared with {}</source>
        <translation>{} 无法与 {} 比较</translation>
    </message>
    <message>
        <source>cannot read &apos;{}&apos;: {}</source>
        <translation>无法读取 &apos;{}&apos;：{}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; holds arrays by name; give the key of one. It holds: {}</source>
        <translation>&apos;{}&apos; 按名称存放数组；请用 key 指定其中一个。该文件包含：{}</translation>
    </message>
    <message>
        <source>{}. Load the column with text=True to see its cells</source>
        <translation>{}。加载该列时传入 text=True 即可查看其单元格</translation>
    </message>
    <message>
        <source>Show the cells as text</source>
        <translation>以文本显示单元格</translation>
    </message>
    <message>
        <source>cannot read &apos;{}&apos; as numbers: {}. Pass text=True to see its cells</source>
        <translation>无法将 &apos;{}&apos; 读取为数值：{}。传入 text=True 即可查看其单元格</translation>
    </message>
    <message>
        <source>a CSV file holds only dense tensors; save to .mtx, or call to_dense()</source>
        <translation>CSV 文件只能存放稠密张量；请保存为 .mtx，或调用 to_dense()</translation>
    </message>
    <message>
        <source>a CSV file cannot hold a tensor of shape {}; reshape it, or save to .npy</source>
        <translation>CSV 文件无法存放形状为 {} 的张量；请改变其形状，或保存为 .npy</translation>
    </message>
    <message>
        <source>several tensors in a CSV file are its columns, and so must be vectors of one length; &apos;{}&apos; has shape {}</source>
        <translation>多个张量存入 CSV 文件时各占一列，因此必须是等长的向量；而 &apos;{}&apos; 的形状为 {}</translation>
    </message>
    <message>
        <source>text=True is for enums, MATLAB&apos;s characters and CSV files, but these are plain numbers</source>
        <translation>text=True 适用于枚举、MATLAB 字符和 CSV 文件，但这些是普通数值</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is only a Git LFS pointer; fetch the data with git lfs pull</source>
        <translation>&apos;{}&apos; 只是 Git LFS 指针；请用 git lfs pull 获取数据</translation>
    </message>
    <message>
        <source>only .h5 and .npz files take compression; for text, end the name with .gz</source>
        <translation>只有 .h5 和 .npz 文件接受 compression；对于文本，请让文件名以 .gz 结尾</translation>
    </message>
    <message>
        <source>only HDF5 files can be appended to</source>
        <translation>只有 HDF5 文件支持追加（append）</translation>
    </message>
    <message>
        <source>only HDF5 files take chunks and attrs</source>
        <translation>只有 HDF5 文件接受 chunks 和 attrs</translation>
    </message>
    <message>
        <source>cannot be read: {}</source>
        <translation>无法读取：{}</translation>
    </message>
    <message>
        <source>Make MATLAB&apos;s empty array</source>
        <translation>创建 MATLAB 的空数组</translation>
    </message>
    <message>
        <source>Show the text</source>
        <translation>显示文本</translation>
    </message>
    <message>
        <source>Use MATLAB&apos;s orientation</source>
        <translation>使用 MATLAB 的轴顺序</translation>
    </message>
    <message>
        <source>Decode as netCDF does</source>
        <translation>按 netCDF 的方式解码</translation>
    </message>
    <message>
        <source>the elements of &apos;{}&apos; are of type {}, not numbers</source>
        <translation>&apos;{}&apos; 的元素类型为 {}，不是数值</translation>
    </message>
    <message>
        <source>null dataspace</source>
        <translation>空（null）数据空间</translation>
    </message>
    <message>
        <source>each element is an array of shape {}</source>
        <translation>每个元素都是形状为 {} 的数组</translation>
    </message>
    <message>
        <source>Show the names</source>
        <translation>显示名称</translation>
    </message>
    <message>
        <source>broken link to &apos;{}&apos;</source>
        <translation>指向 &apos;{}&apos; 的失效链接</translation>
    </message>
    <message>
        <source>named datatype</source>
        <translation>命名数据类型</translation>
    </message>
    <message>
        <source>filter {}</source>
        <translation>过滤器 {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; in &apos;{}&apos; is a named datatype, which holds no elements</source>
        <translation>&apos;{1}&apos; 中的 &apos;{0}&apos; 是命名数据类型，不含元素</translation>
    </message>
    <message>
        <source>&apos;{}&apos; in &apos;{}&apos; is a broken link to &apos;{}&apos;</source>
        <translation>&apos;{1}&apos; 中的 &apos;{0}&apos; 是指向 &apos;{2}&apos; 的失效链接</translation>
    </message>
    <message>
        <source>its data is stored in &apos;{}&apos;, which is truncated</source>
        <translation>其数据存储在 &apos;{}&apos; 中，但该文件不完整</translation>
    </message>
    <message>
        <source>its virtual source &apos;{}&apos; is a broken link to &apos;{}&apos;</source>
        <translation>其虚拟数据源 &apos;{}&apos; 是指向 &apos;{}&apos; 的失效链接</translation>
    </message>
    <message>
        <source>the attribute &apos;{}&apos; is given twice, or is one that describes a sparse matrix</source>
        <translation>属性 &apos;{}&apos; 重复给出，或与描述稀疏矩阵的属性重名</translation>
    </message>
    <message>
        <source>chunks {} do not suit &apos;{}&apos;, of shape {}: give a positive length for each axis</source>
        <translation>chunks {0} 不适用于形状为 {2} 的 &apos;{1}&apos;：请为每个轴给出一个大于 0 的长度</translation>
    </message>
    <message>
        <source>a chunk of shape {} is over the limit of 1 GiB</source>
        <translation>形状为 {} 的数据块超过 1 GiB 的上限</translation>
    </message>
    <message>
        <source>the attribute &apos;{}&apos; is over the limit of {} bytes; save it as a tensor</source>
        <translation>属性 &apos;{}&apos; 超过 {} 字节的上限；请将其保存为张量</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is truncated or damaged: {}</source>
        <translation>&apos;{}&apos; 不完整或已损坏：{}</translation>
    </message>
    <message>
        <source>a Matrix Market file holds one matrix; reshape the tensor, or save to .h5 instead</source>
        <translation>Matrix Market 文件只能存放一个矩阵；请改变张量的形状，或改存为 .h5</translation>
    </message>
    <message>
        <source>it is truncated: it ends before the matrix&apos;s size</source>
        <translation>文件不完整：在给出矩阵大小之前就已结束</translation>
    </message>
    <message>
        <source>a {} matrix cannot have shape {}</source>
        <translation>{} 矩阵的形状不能是 {}</translation>
    </message>
    <message>
        <source>its first line, &apos;{}&apos;, names no kind of Matrix Market matrix</source>
        <translation>其首行 &apos;{}&apos; 未指明有效的 Matrix Market 矩阵类型</translation>
    </message>
    <message>
        <source>line {}: {}</source>
        <translation>第 {} 行：{}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not an integer of 64 bits</source>
        <translation>&apos;{}&apos; 不是 64 位整数</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is one number too many</source>
        <translation>多出了一个数 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>the index {} is outside 1 to {}</source>
        <translation>索引 {} 不在 1 到 {} 的范围内</translation>
    </message>
    <message>
        <source>it is truncated: its header promises {} entries, but it has {}</source>
        <translation>文件不完整：文件头声明有 {} 个存储项，但实际只有 {} 个</translation>
    </message>
    <message>
        <source>its header promises {} entries, but it has {}</source>
        <translation>文件头声明有 {} 个存储项，但实际有 {} 个</translation>
    </message>
    <message>
        <source>map tensors are not read</source>
        <translation>不支持读取映射张量（map tensor）</translation>
    </message>
    <message>
        <source>its dtype {} is not read</source>
        <translation>不支持读取其数据类型 {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is damaged: the bytes of &apos;{}&apos; do not fit its shape {}</source>
        <translation>&apos;{}&apos; 已损坏：&apos;{}&apos; 的字节数与其形状 {} 不匹配</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is truncated: it ends inside a tensor</source>
        <translation>&apos;{}&apos; 不完整：某个张量被截断</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is a damaged MindSpore checkpoint</source>
        <translation>MindSpore 检查点 &apos;{}&apos; 已损坏</translation>
    </message>
    <message>
        <source>a .npy file holds one dense array; save to .npz or .h5 instead</source>
        <translation>.npy 文件只能存放一个稠密数组；请改存为 .npz 或 .h5</translation>
    </message>
    <message>
        <source>it holds pickled Python objects, which are never read</source>
        <translation>它含有经 pickle 序列化的 Python 对象，这类对象一律不读取</translation>
    </message>
    <message>
        <source>NumPy&apos;s files cannot hold {}; save to .h5 or .safetensors, or convert with astype</source>
        <translation>NumPy 的文件无法存放 {}；请保存为 .h5 或 .safetensors，或用 astype 转换</translation>
    </message>
    <message>
        <source>it is not a .npy file</source>
        <translation>它不是 .npy 文件</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is a zip archive without NumPy arrays; unzip it, or save a spreadsheet as CSV</source>
        <translation>&apos;{}&apos; 是不含 NumPy 数组的 zip 压缩包；请将其解压，若是电子表格则请另存为 CSV</translation>
    </message>
    <message>
        <source>a .npz file holds one sparse matrix or several dense arrays; save to .h5 instead</source>
        <translation>.npz 文件只能存放一个稀疏矩阵或多个稠密数组；请改存为 .h5</translation>
    </message>
    <message>
        <source>SciPy has no layout for a {} of shape {}; save to .h5 instead</source>
        <translation>SciPy 没有适用于形状为 {1} 的 {0} 的存储布局；请改存为 .h5</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is damaged: its header is over the limit of {} bytes</source>
        <translation>&apos;{}&apos; 已损坏：文件头超过 {} 字节的上限</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is a damaged safetensors file: its header cannot be understood</source>
        <translation>safetensors 文件 &apos;{}&apos; 已损坏：无法解析文件头</translation>
    </message>
    <message>
        <source>a safetensors file holds only dense tensors; save to .h5, or call to_dense()</source>
        <translation>safetensors 文件只能存放稠密张量；请保存为 .h5，或调用 to_dense()</translation>
    </message>
    <message>
        <source>a safetensors file cannot hold {}; save to .h5, or convert with astype</source>
        <translation>safetensors 文件无法存放 {}；请保存为 .h5，或用 astype 转换</translation>
    </message>
    <message>
        <source>a safetensors file keeps the name &apos;{}&apos; for itself</source>
        <translation>&apos;{}&apos; 是 safetensors 文件的保留名称</translation>
    </message>
    <message>
        <source>blocks of shape {} do not fit a matrix of shape {}</source>
        <translation>形状为 {} 的块与形状为 {} 的矩阵不匹配</translation>
    </message>
    <message>
        <source>{} offsets do not fit diagonals of shape {}</source>
        <translation>{} 个偏移量与形状为 {} 的对角线数组不匹配</translation>
    </message>
    <message>
        <source>the sparse matrix lacks &apos;{}&apos;, an array of rank {}</source>
        <translation>稀疏矩阵缺少 &apos;{}&apos;（应为 {} 维数组）</translation>
    </message>
    <message>
        <source>the sparse matrix&apos;s &apos;row&apos; and &apos;col&apos; differ in length or dtype</source>
        <translation>稀疏矩阵的 &apos;row&apos; 与 &apos;col&apos; 长度或数据类型不同</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is truncated: it ends inside its compressed data</source>
        <translation>&apos;{}&apos; 不完整：压缩数据被截断</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is a damaged gzip file</source>
        <translation>gzip 文件 &apos;{}&apos; 已损坏</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is truncated: it ends before byte {}</source>
        <translation>&apos;{}&apos; 不完整：在第 {} 字节之前就已结束</translation>
    </message>
    <message>
        <source>line {} has a cell to the left of the table</source>
        <translation>第 {} 行有一个单元格位于表格左侧之外</translation>
    </message>
    <message>
        <source>in &apos;{}&apos;, the &apos;{}&apos; could be a decimal point or mark thousands; write the number without a mark for thousands, or with more decimals</source>
        <translation>&apos;{}&apos; 中的 &apos;{}&apos; 既可能是小数点，也可能是千位分隔符；请去掉千位分隔符，或多写几位小数</translation>
    </message>
    <message>
        <source>&apos;{}&apos; in &apos;{}&apos; is damaged, or compressed by a method other than deflate</source>
        <translation>&apos;{1}&apos; 中的 &apos;{0}&apos; 已损坏，或使用了 deflate 以外的压缩方法</translation>
    </message>
    <message>
        <source>cannot write the archive: {}</source>
        <translation>无法写入压缩包：{}</translation>
    </message>
    <message>
        <source>attrs is a list of names and values, as in attrs=[(&apos;units&apos;, &apos;m&apos;), (&apos;step&apos;, 100)]</source>
        <translation>attrs 是由名称和值组成的列表，如 attrs=[(&apos;units&apos;, &apos;m&apos;), (&apos;step&apos;, 100)]</translation>
    </message>
    <message>
        <source>this needs numbers, not strings or records; take a field of numbers, as in table[&apos;x&apos;]</source>
        <translation>此处需要数值，而不是字符串或记录；请取一个数值字段，如 table[&apos;x&apos;]</translation>
    </message>
    <message>
        <source>only records have fields, but these elements are of type {}</source>
        <translation>只有记录才有字段，但这些元素的类型为 {}</translation>
    </message>
    <message>
        <source>there is no field &apos;{}&apos; among {}</source>
        <translation>没有字段 &apos;{}&apos;；现有字段为 {}</translation>
    </message>
    <message>
        <source>{} does not apply to strings or records; take a field of numbers, as in table[&apos;x&apos;]</source>
        <translation>{} 不适用于字符串或记录；请取一个数值字段，如 table[&apos;x&apos;]</translation>
    </message>
    <message>
        <source>the text holds no numbers; type or paste some</source>
        <translation>文本中没有数值；请输入或粘贴一些数值</translation>
    </message>
    <message>
        <source>{}: there is no tensor or file &apos;{}&apos;</source>
        <translation>{}: 没有名为 &apos;{}&apos; 的张量或文件</translation>
    </message>
    <message>
        <source>{}: this takes a number that is not negative</source>
        <translation>{}: 此处需要非负数</translation>
    </message>
    <message>
        <source>at most {} cells can be copied; make the selection a step, and export that</source>
        <translation>最多只能复制 {} 个单元格；请将选区转为步骤，再将其导出</translation>
    </message>
    <message>
        <source>Each row of indices is the (row, column) of one value. Repeats add up.</source>
        <translation>indices 的每一行是一个值的 (行, 列) 位置。位置重复的值会相加。</translation>
    </message>
    <message>
        <source>An array, a sparse matrix or a table of strings or records from a file. Only the parts that are looked at are read.</source>
        <translation>来自文件的数组、稀疏矩阵，或由字符串或记录组成的表。只读取所查看的部分。</translation>
    </message>
    <message>
        <source>Transpose operand {}</source>
        <translation>转置第 {} 个操作数</translation>
    </message>
    <message>
        <source>{} of {} values differ, by up to {} at {}: {} and {}</source>
        <translation>{1} 个值中有 {0} 个不同，最大差值为 {2}，位于 {3}：{4} 与 {5}</translation>
    </message>
    <message>
        <source>{} of {} values differ, first at {}: {} and {}</source>
        <translation>{1} 个值中有 {0} 个不同，第一处位于 {2}：{3} 与 {4}</translation>
    </message>
    <message>
        <source>{}; finite ones by up to {}</source>
        <translation>{}；有限值的最大差值为 {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is damaged: reading it crashes the HDF5 library</source>
        <translation>&apos;{}&apos; 已损坏：读取它会导致 HDF5 库崩溃</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has no extension of a format that can be written; end it with one of {}</source>
        <translation>&apos;{}&apos; 的扩展名不属于可写入的格式；请使用以下扩展名之一：{}</translation>
    </message>
    <message>
        <source>its header is damaged: the shape is larger than the largest that it allows</source>
        <translation>文件头已损坏：形状超过了它允许的最大形状</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is truncated: it ends inside &apos;{}&apos;</source>
        <translation>&apos;{}&apos; 不完整：&apos;{}&apos; 被截断</translation>
    </message>
    <message>
        <source>CLBlast does not multiply {}</source>
        <translation>CLBlast 不支持 {} 的乘法</translation>
    </message>
    <message>
        <source>there is no OpenCL form of this op</source>
        <translation>此算子没有 OpenCL 实现</translation>
    </message>
    <message>
        <source>there is no OpenCL form of this op for {}</source>
        <translation>此算子没有适用于 {} 的 OpenCL 实现</translation>
    </message>
    <message>
        <source>there is nothing to compute</source>
        <translation>没有需要计算的内容</translation>
    </message>
    <message>
        <source>it computes in float64, which the device lacks</source>
        <translation>它以 float64 计算，而该设备不支持此类型</translation>
    </message>
    <message>
        <source>it needs a buffer of {}, and the largest is {}</source>
        <translation>它需要 {} 的缓冲区，而上限为 {}</translation>
    </message>
    <message>
        <source>the device ran out of memory</source>
        <translation>设备内存不足</translation>
    </message>
    <message>
        <source>the driver failed in {} with OpenCL error {}</source>
        <translation>驱动程序在 {} 中失败，OpenCL 错误码为 {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is put together from parts; change them in the code</source>
        <translation>&apos;{}&apos; 由多个部分拼接而成；请在代码中修改这些部分</translation>
    </message>
    <message>
        <source>{} is left to the CPU: {}</source>
        <translation>{} 改由 CPU 计算：{}</translation>
    </message>
    <message>
        <source>{}, too large to time unasked</source>
        <translation>{}，规模过大，未自动计时</translation>
    </message>
    <message>
        <source>This step gives {} nothing to compute.</source>
        <translation>此步骤没有需要 {} 计算的内容。</translation>
    </message>
    <message>
        <source>{} is the same on both.</source>
        <translation>{} 在两个设备上相同。</translation>
    </message>
    <message>
        <source>{} differs by at most {}, at {}: {} and {}.</source>
        <translation>{} 的最大差值为 {}，位于 {}：{} 与 {}。</translation>
    </message>
    <message>
        <source>cell: this takes indices, as in 1, 2</source>
        <translation>cell: 此处需要索引，如 1, 2</translation>
    </message>
    <message>
        <source>The standard deviation. It divides by the count minus ddof. Unless it is given, ddof is 0; in PyTorch it is 1.</source>
        <translation>标准差。除数为元素个数减去 ddof。未指定时 ddof 为 0；在 PyTorch 中则为 1。</translation>
    </message>
    <message>
        <source>The variance. It divides by the count minus ddof. Unless it is given, ddof is 0; in PyTorch it is 1.</source>
        <translation>方差。除数为元素个数减去 ddof。未指定时 ddof 为 0；在 PyTorch 中则为 1。</translation>
    </message>
    <message>
        <source>{}, not timed: {}</source>
        <translation>{}，未计时：{}</translation>
    </message>
    <message>
        <source>{} does not join {} with {}; convert one of them with astype</source>
        <translation>{} 不能拼接 {} 与 {}；请用 astype 转换其中之一</translation>
    </message>
    <message>
        <source>{} does not multiply {} by {}; convert one of them with astype</source>
        <translation>{} 不能将 {} 与 {} 相乘；请用 astype 转换其中之一</translation>
    </message>
    <message>
        <source>MindSpore Tensor</source>
        <translation>MindSpore Tensor</translation>
    </message>
    <message>
        <source>NumPy array</source>
        <translation>NumPy 数组</translation>
    </message>
    <message>
        <source>{} does not combine {} with {}; convert one of them with astype</source>
        <translation>{} 不支持 {} 与 {} 混合运算；请用 astype 转换其中之一</translation>
    </message>
    <message>
        <source>&apos;{}&apos; exists and is not a script; choose another name, or remove it first</source>
        <translation>&apos;{}&apos; 已存在且不是脚本；请换一个名称，或先删除它</translation>
    </message>
    <message>
        <source>the workbook loads &apos;{}&apos;; choose another name for the figure</source>
        <translation>工作簿会加载 &apos;{}&apos;；请为插图换一个名称</translation>
    </message>
    <message>
        <source>&apos;{}&apos; exists and is not a figure; choose another name, or remove it first</source>
        <translation>&apos;{}&apos; 已存在且不是插图；请换一个名称，或先删除它</translation>
    </message>
    <message>
        <source>it gives axes of length 1 other strides</source>
        <translation>它给长度为 1 的轴的步长不同</translation>
    </message>
    <message>
        <source>the sparse tensor has entries that are unsorted, repeated or zero, and there it would store other ones; use to_dense() instead</source>
        <translation>该稀疏张量含有未排序、重复或为零的存储项，在那里存储的存储项会不同；请改用 to_dense()</translation>
    </message>
    <message>
        <source>a later step asks how the result of {} lies in memory, and there it may lie otherwise; take a copy() first</source>
        <translation>后面的步骤会查询 {} 的结果在内存中的排列，而在那里排列可能不同；请先 copy()</translation>
    </message>
    <message>
        <source>it saves through h5py, which does not make a file fit for AnnData; save to .h5</source>
        <translation>它通过 h5py 保存，生成的文件不符合 AnnData 的格式；请保存为 .h5</translation>
    </message>
    <message>
        <source>this part did not run and cannot be tried, so it cannot be translated; remove it, or give it a step of its own</source>
        <translation>这一部分没有运行，也无法试运行，因此无法转换；请删除它，或将其单独写成一步</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>attribute &apos;{}&apos; is only in the second</source>
        <translation>属性 &apos;{}&apos; 只在第二个中</translation>
    </message>
    <message>
        <source>attribute &apos;{}&apos; is only in the first</source>
        <translation>属性 &apos;{}&apos; 只在第一个中</translation>
    </message>
    <message>
        <source>attribute &apos;{}&apos;: {} → {}</source>
        <translation>属性 &apos;{}&apos;：{} → {}</translation>
    </message>
    <message>
        <source>attribute &apos;{}&apos; differs</source>
        <translation>属性 &apos;{}&apos; 不同</translation>
    </message>
    <message>
        <source>only one of them holds elements</source>
        <translation>只有其中一个含有元素</translation>
    </message>
    <message>
        <source>fields ({}) → ({})</source>
        <translation>字段 ({}) → ({})</translation>
    </message>
    <message>
        <source>meaning {} → {}</source>
        <translation>含义 {} → {}</translation>
    </message>
    <message>
        <source>link {} → {}</source>
        <translation>链接 {} → {}</translation>
    </message>
    <message>
        <source>lines {} and {} more are left out</source>
        <translation>已略过第 {} 行及另外 {} 行</translation>
    </message>
    <message>
        <source>lines {} are left out</source>
        <translation>已略过第 {} 行</translation>
    </message>
    <message>
        <source>line {} is left out</source>
        <translation>已略过第 {} 行</translation>
    </message>
    <message>
        <source>it is text, but its first lines hold no table</source>
        <translation>它是文本，但开头几行中没有表格</translation>
    </message>
    <message>
        <source>it has no rows of data</source>
        <translation>它没有数据行</translation>
    </message>
    <message>
        <source>{}; if that line names the columns, pass header=True</source>
        <translation>{}；如果该行是列名，请传入 header=True</translation>
    </message>
    <message>
        <source>{}; if that line is not data, pass skiprows=[{}], and if it names the columns, skiprows={}</source>
        <translation>{}；如果该行不是数据，请传入 skiprows=[{}]；如果它是列名，请传入 skiprows={}</translation>
    </message>
    <message>
        <source>line {}, column {}: the column has to be one of floats, in which {} would be rounded</source>
        <translation>第 {} 行第 {} 列：该列只能是浮点数，而 {} 会因此被舍入</translation>
    </message>
    <message>
        <source>delimiter, header, skiprows and encoding are for tables of text, but &apos;{}&apos; is in the format {}</source>
        <translation>delimiter、header、skiprows 和 encoding 只用于文本表格，但 &apos;{}&apos; 的格式是 {}</translation>
    </message>
    <message>
        <source>AnnData has no layout for a {}; call to_csr() on &apos;{}&apos;, or save to .h5</source>
        <translation>AnnData 无法存储 {}；请对 &apos;{}&apos; 调用 to_csr()，或保存为 .h5</translation>
    </message>
    <message>
        <source>in an AnnData file, X is the matrix that it is first saved with; choose another name</source>
        <translation>在 AnnData 文件中，X 是首次保存时写入的矩阵；请换一个名称</translation>
    </message>
    <message>
        <source>it needs HDF5 2.0, and this build has {}</source>
        <translation>它需要 HDF5 2.0，而此版本使用的是 {}</translation>
    </message>
    <message>
        <source>it is damaged: {}</source>
        <translation>它已损坏：{}</translation>
    </message>
    <message>
        <source>{} items</source>
        <translation>{} 项</translation>
    </message>
    <message>
        <source>decoded from {} by {}</source>
        <translation>由 {} 按 {} 解码</translation>
    </message>
    <message>
        <source>as stored, without {}</source>
        <translation>按存储值显示，未应用 {}</translation>
    </message>
    <message>
        <source>its attributes cannot be read</source>
        <translation>无法读取它的属性</translation>
    </message>
    <message>
        <source>Show the stored numbers</source>
        <translation>显示存储的数值</translation>
    </message>
    <message>
        <source>as a float, {} would be rounded; load the variable with raw=True</source>
        <translation>{} 转为浮点数会被舍入；请用 raw=True 加载该变量</translation>
    </message>
    <message>
        <source>cannot read &apos;{}&apos; in &apos;{}&apos;: {}. Convert the file in Python, with h5py 3.16 or later: {}</source>
        <translation>无法读取 &apos;{1}&apos; 中的 &apos;{0}&apos;：{2}。请在 Python 中用 h5py 3.16 或更高版本转换该文件：{3}</translation>
    </message>
    <message>
        <source>a virtual source has shape {}, but {} elements are mapped from it</source>
        <translation>某个虚拟数据源的形状为 {}，但从中映射了 {} 个元素</translation>
    </message>
    <message>
        <source>its virtual source &apos;{}&apos; has shape {}, which does not fit what is mapped from it</source>
        <translation>其虚拟数据源 &apos;{}&apos; 的形状为 {}，与从中映射的范围不符</translation>
    </message>
    <message>
        <source>its virtual source &apos;{}&apos; in &apos;{}&apos; has shape {}, less than is mapped from it</source>
        <translation>&apos;{1}&apos; 中的虚拟数据源 &apos;{0}&apos; 的形状为 {2}，小于从中映射的范围</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is over the limit of {} scans</source>
        <translation>&apos;{}&apos; 超过了 {} 次扫描的上限</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is damaged: its CRC does not match</source>
        <translation>&apos;{}&apos; 已损坏：CRC 不匹配</translation>
    </message>
    <message>
        <source>the delimiter must be one character, such as &apos;;&apos;, or &apos; &apos; for any run of blanks</source>
        <translation>分隔符必须是单个字符，例如 &apos;;&apos;；&apos; &apos; 表示任意连续的空白</translation>
    </message>
    <message>
        <source>another program has &apos;{}&apos; open for writing, and what it writes next would be lost; save to a new file, or wait for it. If it has crashed, h5clear -s frees the file</source>
        <translation>另一个程序正以写入方式打开 &apos;{}&apos;，它之后写入的内容会丢失；请保存到新文件，或等它结束。如果它已崩溃，可用 h5clear -s 释放该文件</translation>
    </message>
    <message>
        <source>another program wrote to &apos;{}&apos; during the save, so it has been left as it is; save again</source>
        <translation>保存期间另一个程序写入了 &apos;{}&apos;，因此未改动该文件；请重新保存</translation>
    </message>
    <message>
        <source>only HDF5 files can hold the workbook</source>
        <translation>只有 HDF5 文件可以保存工作簿</translation>
    </message>
    <message>
        <source>a compressed sparse matrix cannot have shape {}</source>
        <translation>压缩稀疏矩阵的形状不能是 {}</translation>
    </message>
    <message>
        <source>there is no encoding &apos;{}&apos;; try &apos;cp1252&apos;, &apos;gbk&apos; or &apos;utf-16&apos;</source>
        <translation>没有名为 &apos;{}&apos; 的编码；可以试试 &apos;cp1252&apos;、&apos;gbk&apos; 或 &apos;utf-16&apos;</translation>
    </message>
    <message>
        <source>line {} is not UTF-8; name the file&apos;s encoding, as in encoding=&apos;cp1252&apos; or encoding=&apos;gbk&apos;</source>
        <translation>第 {} 行不是 UTF-8；请指明文件的编码，例如 encoding=&apos;cp1252&apos; 或 encoding=&apos;gbk&apos;</translation>
    </message>
    <message>
        <source>line {} is not text in the encoding &apos;{}&apos;</source>
        <translation>第 {} 行不是 &apos;{}&apos; 编码的文本</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is in MATLAB&apos;s old format. Convert it in Python: {}</source>
        <translation>&apos;{}&apos; 是 MATLAB 的旧格式。请在 Python 中转换：{}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is a classic netCDF file. Convert it with: nccopy -k nc4 {} {}</source>
        <translation>&apos;{}&apos; 是经典 netCDF 文件。请用以下命令转换：nccopy -k nc4 {} {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is UTF-16 text; save it as UTF-8, or load it with encoding=&apos;utf-16&apos;</source>
        <translation>&apos;{}&apos; 是 UTF-16 文本；请另存为 UTF-8，或用 encoding=&apos;utf-16&apos; 加载</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is the JSON index of a checkpoint in shards; open the shards that it names</source>
        <translation>&apos;{}&apos; 是分片检查点的 JSON 索引；请打开其中列出的分片</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is JSON, which is not read; save the numbers as CSV or .npy</source>
        <translation>&apos;{}&apos; 是 JSON，无法读取；请将数值保存为 CSV 或 .npy</translation>
    </message>
    <message>
        <source>&apos;{}&apos; lacks the line that starts a Matrix Market file, such as &apos;%%MatrixMarket matrix coordinate real general&apos;</source>
        <translation>&apos;{}&apos; 缺少 Matrix Market 文件的起始行，例如 &apos;%%MatrixMarket matrix coordinate real general&apos;</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is a pickle, as PyTorch&apos;s checkpoints are, and reading one can run any code. Convert it in Python: {}</source>
        <translation>&apos;{}&apos; 是 pickle（PyTorch 的检查点即是如此），读取它可能执行任意代码。请在 Python 中转换：{}</translation>
    </message>
    <message>
        <source>there is no row {} to be the header</source>
        <translation>没有可作为表头的第 {} 行</translation>
    </message>
    <message>
        <source>line {} has {} names, but the other lines have {} cells</source>
        <translation>第 {} 行有 {} 个名称，但其他行有 {} 个单元格</translation>
    </message>
    <message>
        <source>line {} could be the names of the columns, or data; pass header=True or header=False</source>
        <translation>第 {} 行可能是列名，也可能是数据；请传入 header=True 或 header=False</translation>
    </message>
    <message>
        <source>line {}: in &apos;{}&apos;, either commas or blanks could separate the cells; pass delimiter=&apos;,&apos; or delimiter=&apos; &apos;</source>
        <translation>第 {} 行：在 &apos;{}&apos; 中，分隔单元格的可能是逗号，也可能是空白；请传入 delimiter=&apos;,&apos; 或 delimiter=&apos; &apos;</translation>
    </message>
    <message>
        <source>line {}: below a single name, &apos;{}&apos; could be one number or two; pass delimiter=&apos;;&apos; for a decimal comma, or delimiter=&apos;,&apos;</source>
        <translation>第 {} 行：只有一个列名时，&apos;{}&apos; 可能是一个数，也可能是两个；若逗号是小数点，请传入 delimiter=&apos;;&apos;，否则传入 delimiter=&apos;,&apos;</translation>
    </message>
    <message>
        <source>line {} has {} cells, but the other lines have {}; to leave it out, pass skiprows=[{}]</source>
        <translation>第 {} 行有 {} 个单元格，但其他行有 {} 个；若要略过它，请传入 skiprows=[{}]</translation>
    </message>
    <message>
        <source>&apos;{}&apos; in &apos;{}&apos; is damaged: its CRC does not match</source>
        <translation>&apos;{1}&apos; 中的 &apos;{0}&apos; 已损坏：CRC 不匹配</translation>
    </message>
    <message>
        <source>padded to whole tiles, its matrices have more elements than CLBlast can count</source>
        <translation>补齐为整块后，矩阵的元素个数超出了 CLBlast 的计数范围</translation>
    </message>
    <message>
        <source>the device got a test product in {} wrong</source>
        <translation>该设备算错了一次 {} 的测试乘积</translation>
    </message>
    <message>
        <source>header: it takes True, False or the number of a row, counted from 0</source>
        <translation>header: 应为 True、False 或从 0 开始的行号</translation>
    </message>
    <message>
        <source>there is no flag &apos;{}&apos;</source>
        <translation>没有名为 &apos;{}&apos; 的标志</translation>
    </message>
    <message>
        <source>a file&apos;s name is passed with *, so it cannot be made to lead there from another folder; pass it by itself</source>
        <translation>文件名是通过 * 传入的，无法改写成从另一个文件夹也能找到的路径；请单独传入</translation>
    </message>
    <message>
        <source>&apos;{}&apos; cannot be imported: a workbook has numpy, mindspore, math and os.path</source>
        <translation>无法导入 &apos;{}&apos;：工作簿只有 numpy、mindspore、math 和 os.path</translation>
    </message>
    <message>
        <source>&apos;is&apos; compares only tensors, None, True and False; use == instead</source>
        <translation>&apos;is&apos; 只能比较张量、None、True 和 False；请改用 ==</translation>
    </message>
    <message>
        <source>this workbook has format {}, but this version of Tensorscope reads only up to format {}</source>
        <translation>此工作簿的格式为 {}，但此版本的 Tensorscope 最高只能读取格式 {}</translation>
    </message>
    <message>
        <source>A NumPy array&apos;s conj, which unlike np.conj gives a real array itself, and no copy.</source>
        <translation>NumPy 数组的 conj 方法。与 np.conj 不同，对实数数组它返回数组本身，而不是副本。</translation>
    </message>
    <message>
        <source>The array whose memory a view looks at, or None if the array owns its memory.</source>
        <translation>视图所用内存所属的数组；如果数组自己拥有内存，则为 None。</translation>
    </message>
    <message>
        <source>Whether an array is contiguous, owns its memory and can be assigned to.</source>
        <translation>数组是否连续、是否拥有自己的内存、是否可以赋值。</translation>
    </message>
    <message>
        <source>Whether some element of one array lies where an element of the other does.</source>
        <translation>一个数组是否有元素与另一个数组的元素位于同一处。</translation>
    </message>
    <message>
        <source>Whether the stretches of memory that two arrays span overlap.</source>
        <translation>两个数组所跨的内存范围是否重叠。</translation>
    </message>
</context>
<context>
    <name>fields</name>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>library</source>
        <translation>目标库</translation>
    </message>
    <message>
        <source>file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>if it exists</source>
        <translation>若已存在</translation>
    </message>
    <message>
        <source>format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>random</source>
        <translation>随机数</translation>
    </message>
    <message>
        <source>data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>dataset</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>initializer</source>
        <translation>初始化器</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>like</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>by name</source>
        <translation>按名指定</translation>
    </message>
    <message>
        <source>axis names</source>
        <translation>轴名称</translation>
    </message>
    <message>
        <source>with the steps</source>
        <translation>附带步骤</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Making tensors</source>
        <translation>创建张量</translation>
    </message>
    <message>
        <source>From numbers, lists, NumPy arrays and other tensors, with any number of axes.</source>
        <translation>从数值、列表、NumPy 数组和其他张量创建，轴数不限。</translation>
    </message>
    <message>
        <source>A tensor is a block of numbers with a shape. The smallest has no axes at all: one number, with the shape ().</source>
        <translation>张量是一组具有形状的数。最小的张量一个轴也没有：只有一个数，形状为 ()。</translation>
    </message>
    <message>
        <source>A list or a tuple gives one axis. A second argument chooses the dtype, the type of every element.</source>
        <translation>列表或元组产生一个轴。第二个参数指定数据类型（dtype），即每个元素的类型。</translation>
    </message>
    <message>
        <source>Lists inside a list give two axes. Axis 0 runs down, and axis 1 across. Double-click a cell to change it.</source>
        <translation>列表中嵌套列表，就有两个轴。轴 0 向下，轴 1 向右。双击单元格可修改它的值。</translation>
    </message>
    <message>
        <source>A NumPy array becomes a Tensor in the same way, and keeps its shape and dtype.</source>
        <translation>NumPy 数组也可以这样转为 Tensor，形状和数据类型保持不变。</translation>
    </message>
    <message>
        <source>A third axis makes a stack of tables. Axes can have names, and each keeps its colour wherever it goes.</source>
        <translation>加上第三个轴，就成了一叠表格。轴可以有名称，而且无论移到哪里，都保持自己的颜色。</translation>
    </message>
    <message>
        <source>page, line, word</source>
        <translation>页, 行, 词</translation>
    </message>
    <message>
        <source>A tensor can take its shape and dtype from another. Only the values are new.</source>
        <translation>张量可以沿用另一个张量的形状和数据类型，只有值是新的。</translation>
    </message>
    <message>
        <source>How many axes does Tensor([[[7]], [[8]]]) have, and how long is each?</source>
        <translation>Tensor([[[7]], [[8]]]) 有几个轴？每个轴的长度是多少？</translation>
    </message>
    <message>
        <source>Three, as there are three opening brackets in a row: two tables of one row and one column, (2, 1, 1).</source>
        <translation>三个，因为开头连着三个左方括号：两张一行一列的表格，即 (2, 1, 1)。</translation>
    </message>
    <message>
        <source>Dtypes and promotion</source>
        <translation>数据类型与类型提升</translation>
    </message>
    <message>
        <source>What the bits mean, what a conversion loses, and which dtype a mix gets.</source>
        <translation>各个二进制位表示什么，转换会丢失什么，混合运算得到什么类型。</translation>
    </message>
    <message>
        <source>A float is a sign, an exponent and a mantissa. No mantissa is exactly 0.1, so each float dtype holds its own nearest number. Click the other cells too.</source>
        <translation>浮点数由符号、指数和尾数组成。任何尾数都无法精确表示 0.1，所以每种浮点类型存的都是各自最接近的数。也请单击其他单元格看看。</translation>
    </message>
    <message>
        <source>Converting to an integer cuts the fraction off, towards zero.</source>
        <translation>转换为整数时会截去小数部分，即向零取整。</translation>
    </message>
    <message>
        <source>An int8 has one byte, whose first bit counts as -128. So it holds -128 to 127, and no more.</source>
        <translation>int8 占一个字节，最高位代表 -128。所以它只能表示 -128 到 127。</translation>
    </message>
    <message>
        <source>When two dtypes meet, both are promoted to one that can hold either. Here int8 and float32 give float32.</source>
        <translation>两种数据类型一起运算时，都会提升为能容纳两者的类型。这里 int8 和 float32 得到 float32。</translation>
    </message>
    <message>
        <source>A comparison gives bool, whatever it compares.</source>
        <translation>无论比较什么，结果都是 bool。</translation>
    </message>
    <message>
        <source>It is -56. The result is still int8, which cannot hold 200, so it wraps around by 256.</source>
        <translation>是 -56。结果仍是 int8，容纳不下 200，于是发生回绕，减去了 256。</translation>
    </message>
    <message>
        <source>What a tensor knows about itself</source>
        <translation>张量的属性</translation>
    </message>
    <message>
        <source>shape, dtype, ndim, size, itemsize, nbytes, strides and T.</source>
        <translation>shape、dtype、ndim、size、itemsize、nbytes、strides 和 T。</translation>
    </message>
    <message>
        <source>The panel on the right lists the attributes of this tensor. The next steps read them in code.</source>
        <translation>右侧面板列出了此张量的属性。接下来的步骤用代码读取它们。</translation>
    </message>
    <message>
        <source>shape is the length of each axis, ndim the number of axes, and size the number of elements. len is the length of axis 0.</source>
        <translation>shape 是各轴的长度，ndim 是轴的个数，size 是元素的个数。len 是轴 0 的长度。</translation>
    </message>
    <message>
        <source>The dtype decides itemsize, the bytes in one element. nbytes is size × itemsize.</source>
        <translation>dtype 决定了 itemsize，即单个元素的字节数。nbytes 等于 size × itemsize。</translation>
    </message>
    <message>
        <source>strides says how many bytes one step along each axis moves: 12 to the next row, and 4 to the next column.</source>
        <translation>strides（步长）表示沿各轴走一步要移动多少字节：到下一行是 12，到下一列是 4。</translation>
    </message>
    <message>
        <source>T turns rows into columns. Shape and strides are both reversed.</source>
        <translation>T 把行变成列。形状和步长的顺序都反了过来。</translation>
    </message>
    <message>
        <source>str shows the values, and repr adds the shape and dtype. hash gives a number that stands for the tensor.</source>
        <translation>str 显示各个值，repr 还会附上形状和数据类型。hash 给出一个代表该张量的数。</translation>
    </message>
    <message>
        <source>A float64 has 8 bytes. What are nbytes and strides of x.astype(mstype.float64)?</source>
        <translation>一个 float64 占 8 字节。x.astype(mstype.float64) 的 nbytes 和 strides 是多少？</translation>
    </message>
    <message>
        <source>48 bytes and (24, 8). The shape is the same, but every element and so every step is twice as long.</source>
        <translation>48 字节和 (24, 8)。形状不变，但每个元素的大小加倍，所以每个步长也加倍。</translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Positions, slices, the ellipsis, lists and masks; which share memory and which copy.</source>
        <translation>位置、切片、省略号、列表和掩码；哪些共享内存，哪些会复制。</translation>
    </message>
    <message>
        <source>Positions count from 0. Every value here tells its own place: 23 is in row 2, column 3.</source>
        <translation>位置从 0 开始计数。这里每个值都标明了自己的位置：23 在第 2 行第 3 列。</translation>
    </message>
    <message>
        <source>One number picks a row, and that axis is gone. Negative numbers count from the end.</source>
        <translation>用一个数可选出一行，该轴随之消失。负数从末尾数起。</translation>
    </message>
    <message>
        <source>A slice start:stop keeps its axis, and stops before stop. Point at the result to see where each cell comes from.</source>
        <translation>切片 start:stop 会保留所在的轴，并止于 stop 之前。将鼠标指向结果，可看到每个单元格的来源。</translation>
    </message>
    <message>
        <source>Three dots stand for all the axes that are not written, so this is the last column.</source>
        <translation>三个点代表所有未写出的轴，所以这是最后一列。</translation>
    </message>
    <message>
        <source>A slice copies nothing. With a step of 2 it takes longer strides through the same storage, and skips the dashed elements.</source>
        <translation>切片不复制任何数据。间隔为 2 时，它以更大的步长遍历同一块存储，跳过虚线所示的元素。</translation>
    </message>
    <message>
        <source>A list picks rows in any order, even twice. No strides can do that, so the result is a copy.</source>
        <translation>列表可按任意顺序选取行，还可以重复选取。任何步长都做不到这一点，所以结果是副本。</translation>
    </message>
    <message>
        <source>A mask of bools keeps the cells where it is true, as one vector.</source>
        <translation>布尔掩码保留为真处的单元格，组成一个向量。</translation>
    </message>
    <message>
        <source>What are the shape and the values of x[1:, ::-2]?</source>
        <translation>x[1:, ::-2] 的形状和值是什么？</translation>
    </message>
    <message>
        <source>(3, 3). It has rows 1, 2 and 3, and of each every second column from the last: columns 4, 2 and 0.</source>
        <translation>(3, 3)。它取第 1、2、3 行，每行从最后一列起隔一列取一列：第 4、2、0 列。</translation>
    </message>
    <message>
        <source>Strides and views</source>
        <translation>步长与视图</translation>
    </message>
    <message>
        <source>Why a transpose is free, and when a reshape is not.</source>
        <translation>为什么转置没有开销，而 reshape 何时会有。</translation>
    </message>
    <message>
        <source>Memory is one long row. A tensor is a way to walk it: for each axis, a stride says how many bytes one step moves. Point at any cell.</source>
        <translation>内存是长长的一行，张量则是遍历它的一种方式：每个轴的步长表示走一步要移动多少字节。将鼠标指向任一单元格看看。</translation>
    </message>
    <message>
        <source>A transpose only exchanges the strides. No element moves, so it takes no time, however large the tensor is.</source>
        <translation>转置只是交换步长。没有元素移动，所以无论张量多大，都不花时间。</translation>
    </message>
    <message>
        <source>To reverse an axis, start at its end and make the stride negative.</source>
        <translation>要反转一个轴，只需从它的末尾开始，并把步长变为负数。</translation>
    </message>
    <message>
        <source>A stride of 0 stays where it is, so one row can pose as three.</source>
        <translation>步长为 0 就是原地不动，所以一行可以充当三行。</translation>
    </message>
    <message>
        <source>Read row by row, t jumps back and forth through the storage. No single stride does that, so this reshape must copy.</source>
        <translation>逐行读取 t 时，会在存储中来回跳跃。单一的步长做不到这一点，所以这次 reshape 必须复制。</translation>
    </message>
    <message>
        <source>Views share their storage, so a write through one shows in all.</source>
        <translation>视图共享存储，所以通过一个视图写入，所有视图都会随之改变。</translation>
    </message>
    <message>
        <source>That write went to t[0, 2]. Which cell of x is 99 now?</source>
        <translation>刚才写入的是 t[0, 2]。现在 x 的哪个单元格是 99？</translation>
    </message>
    <message>
        <source>x[2, 0]. Both are the element at byte 64.</source>
        <translation>x[2, 0]。两者都是字节位置 64 处的那个元素。</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>算术运算</translation>
    </message>
    <message>
        <source>The operators and comparisons, cell by cell.</source>
        <translation>逐个单元格进行的运算与比较。</translation>
    </message>
    <message>
        <source>Operators work on each cell by itself.</source>
        <translation>运算符分别作用于每个单元格。</translation>
    </message>
    <message>
        <source>This is the other operand. Change any of its cells later, and every step below follows.</source>
        <translation>这是另一个操作数。之后修改它的任一单元格，下面的每个步骤都会随之更新。</translation>
    </message>
    <message>
        <source>+, -, * and the power ** pair the cells at the same place. Point at the result, or press Play.</source>
        <translation>+、-、* 和乘方 ** 将相同位置的单元格配对计算。将鼠标指向结果，或单击“播放”。</translation>
    </message>
    <message>
        <source>/ divides exactly, // rounds the quotient down, and % gives what is left over.</source>
        <translation>/ 是普通除法，// 将商向下取整，% 给出余数。</translation>
    </message>
    <message>
        <source>Ops chain. Here one cell is traced back through every op to the numbers that it came from.</source>
        <translation>算子可以串联。这里从一个单元格出发，经过每个算子，追溯到它最初来自的那些数。</translation>
    </message>
    <message>
        <source>The comparisons ==, !=, &lt;, &lt;=, &gt; and &gt;= give a bool for each cell.</source>
        <translation>比较运算 ==、!=、&lt;、&lt;=、&gt; 和 &gt;= 对每个单元格给出一个 bool 值。</translation>
    </message>
    <message>
        <source>where takes each cell from one of two tensors. The one not taken is pale.</source>
        <translation>where 的每个单元格都取自两个张量之一。未被选取的显示为浅色。</translation>
    </message>
    <message>
        <source>The first cell of b - a is -5. What is it in (b - a) // 2?</source>
        <translation>b - a 的第一个单元格是 -5。在 (b - a) // 2 中它是多少？</translation>
    </message>
    <message>
        <source>It is -3. The exact quotient is -2.5, and // rounds down, not towards zero.</source>
        <translation>是 -3。精确的商是 -2.5，而 // 是向下取整，不是向零取整。</translation>
    </message>
    <message>
        <source>Broadcasting</source>
        <translation>广播</translation>
    </message>
    <message>
        <source>How shapes that differ are stretched to fit, and what to do when they are not.</source>
        <translation>不同的形状如何拉伸到一致，无法拉伸时又该怎么办。</translation>
    </message>
    <message>
        <source>Three shops sell four kinds of fruit.</source>
        <translation>三家商店出售四种水果。</translation>
    </message>
    <message>
        <source>shop, fruit</source>
        <translation>商店, 水果</translation>
    </message>
    <message>
        <source>Each fruit has one price, in every shop.</source>
        <translation>每种水果在各家商店的价格都相同。</translation>
    </message>
    <message>
        <source>fruit</source>
        <translation>水果</translation>
    </message>
    <message>
        <source>Shapes are lined up at their last axes. price has no shop axis, so it is repeated for each shop. The dashed copies are never really made.</source>
        <translation>形状从最后一个轴开始对齐。price 没有“商店”轴，所以为每家商店重复一次。虚线所示的副本并不会真的生成。</translation>
    </message>
    <message>
        <source>Each shop gives some extra of every fruit away.</source>
        <translation>每家商店的每种水果都额外赠送若干个。</translation>
    </message>
    <message>
        <source>shop</source>
        <translation>商店</translation>
    </message>
    <message>
        <source>This fails, because the last axes are 4 and 3. Choose the first fix, and then undo it with Ctrl+Z to see the error again.</source>
        <translation>这一步会失败，因为最后一个轴的长度分别是 4 和 3。选择第一个修复方案，再按 Ctrl+Z 撤销，即可重新看到错误。</translation>
    </message>
    <message>
        <source>None adds an axis of length 1, which makes gift a column. An axis of length 1 stretches to any length.</source>
        <translation>None 添加一个长度为 1 的轴，使 gift 变成一列。长度为 1 的轴可以拉伸到任意长度。</translation>
    </message>
    <message>
        <source>Both sides can stretch at once. What shape does a (3, 1) column times a (4,) row have?</source>
        <translation>两边可以同时拉伸。形状为 (3, 1) 的列乘以形状为 (4,) 的行，结果是什么形状？</translation>
    </message>
    <message>
        <source>(3, 4): a multiplication table. The column is repeated across, and the row down.</source>
        <translation>(3, 4)：一张乘法表。列向右重复，行向下重复。</translation>
    </message>
    <message>
        <source>Concat and stack</source>
        <translation>拼接与堆叠</translation>
    </message>
    <message>
        <source>Making an axis longer, or adding a new one.</source>
        <translation>加长一个轴，或添加一个新轴。</translation>
    </message>
    <message>
        <source>Here is the first of two tensors to join.</source>
        <translation>这是要拼接的两个张量中的第一个。</translation>
    </message>
    <message>
        <source>The second has the same shape.</source>
        <translation>第二个的形状与它相同。</translation>
    </message>
    <message>
        <source>concat makes an axis longer, by default axis 0. The number of axes stays the same. ops.Concat() is another way to write it.</source>
        <translation>concat 会加长一个轴，默认为轴 0，轴的个数不变。也可以写成 ops.Concat()。</translation>
    </message>
    <message>
        <source>Along axis 1, they stand side by side.</source>
        <translation>沿轴 1 拼接时，两者左右并排。</translation>
    </message>
    <message>
        <source>stack adds an axis, whose position says which tensor a cell came from. ops.Stack() does the same.</source>
        <translation>stack 会添加一个轴，该轴上的位置表明单元格来自哪个张量。ops.Stack() 的作用相同。</translation>
    </message>
    <message>
        <source>All other axes must agree. These two differ on axis 1, so that is the only axis to join them along.</source>
        <translation>其他各轴的长度必须一致。这两个张量在轴 1 上不同，所以只能沿轴 1 拼接。</translation>
    </message>
    <message>
        <source>What shape does ops.stack((a, b), axis=2) have, and what is at [0, 0]?</source>
        <translation>ops.stack((a, b), axis=2) 的形状是什么？[0, 0] 处是什么？</translation>
    </message>
    <message>
        <source>(2, 3, 2). The new axis comes last, so each place holds a pair: at [0, 0], 1 and 10.</source>
        <translation>(2, 3, 2)。新轴排在最后，所以每个位置都有一对数：[0, 0] 处是 1 和 10。</translation>
    </message>
    <message>
        <source>Reductions</source>
        <translation>归约</translation>
    </message>
    <message>
        <source>sum, mean, max, all and any: the axis that you name is the one that goes.</source>
        <translation>sum、mean、max、all 和 any：指定哪个轴，哪个轴就消失。</translation>
    </message>
    <message>
        <source>The points of three players in four rounds.</source>
        <translation>三名选手在四个回合中的得分。</translation>
    </message>
    <message>
        <source>player, round</source>
        <translation>选手, 回合</translation>
    </message>
    <message>
        <source>A reduction folds an axis away. Summing over the rounds leaves one total for each player.</source>
        <translation>归约会把一个轴折叠掉。对各回合求和，每名选手就只剩一个总分。</translation>
    </message>
    <message>
        <source>Without an axis, all of them go. mindspore.numpy.sum(points) is the same.</source>
        <translation>不指定轴时，所有轴都会消失。mindspore.numpy.sum(points) 的作用相同。</translation>
    </message>
    <message>
        <source>max takes one cell, though all in its column are candidates. argmax gives its position instead.</source>
        <translation>max 只取一个单元格，不过该列的所有单元格都是候选。argmax 给出的则是它的位置。</translation>
    </message>
    <message>
        <source>all asks whether every cell is true, and any whether at least one is.</source>
        <translation>all 判断是否每个单元格都为真，any 判断是否至少有一个为真。</translation>
    </message>
    <message>
        <source>keep_dims leaves the axis there with length 1, so that the result broadcasts against the original.</source>
        <translation>keep_dims 会保留该轴，长度为 1，这样结果就能与原张量进行广播。</translation>
    </message>
    <message>
        <source>What is the shape of points.argmax(axis=0), and what does it tell?</source>
        <translation>points.argmax(axis=0) 的形状是什么？它表示什么？</translation>
    </message>
    <message>
        <source>(4,). The player axis goes, and for each round the number of its winner is left: 2, 0, 1 and 0.</source>
        <translation>(4,)。“选手”轴消失，留下每个回合获胜者的编号：2、0、1 和 0。</translation>
    </message>
    <message>
        <source>Matmul and einsum</source>
        <translation>矩阵乘法与 einsum</translation>
    </message>
    <message>
        <source>Rows times columns, and one notation for every sum of products.</source>
        <translation>行乘以列，以及一种能表示所有乘积之和的记法。</translation>
    </message>
    <message>
        <source>Two recipes, and how much of three ingredients each takes.</source>
        <translation>两份食谱，以及每份对三种原料的用量。</translation>
    </message>
    <message>
        <source>recipe, ingredient</source>
        <translation>食谱, 原料</translation>
    </message>
    <message>
        <source>What each ingredient costs in two shops.</source>
        <translation>每种原料在两家商店的价格。</translation>
    </message>
    <message>
        <source>ingredient, shop</source>
        <translation>原料, 商店</translation>
    </message>
    <message>
        <source>Each cell of a matrix product is a row times a column, added up. The axis that the two share is gone. Press Play.</source>
        <translation>矩阵乘积的每个单元格，都是一行与一列对应相乘再求和。两者共有的轴消失了。请单击“播放”。</translation>
    </message>
    <message>
        <source>The row and the column must be equally long. Here they have 3 and 2 cells.</source>
        <translation>行与列的长度必须相等。这里它们分别有 3 个和 2 个单元格。</translation>
    </message>
    <message>
        <source>einsum gives each axis a letter, multiplies, and sums over the letters that are not after the arrow. This is the same product.</source>
        <translation>einsum 用字母标记每个轴，相乘后对箭头右侧未出现的字母求和。这里得到的是同一个乘积。</translation>
    </message>
    <message>
        <source>A convolution is a sum of products too, over a window that slides.</source>
        <translation>卷积也是乘积之和，只不过是在滑动的窗口上求和。</translation>
    </message>
    <message>
        <source>In np.einsum(&apos;ri,is-&gt;i&apos;, needs, costs) only the ingredient is kept. What is summed for ingredient 0?</source>
        <translation>np.einsum(&apos;ri,is-&gt;i&apos;, needs, costs) 只保留“原料”轴。对于原料 0，求和的是哪些项？</translation>
    </message>
    <message>
        <source>Every recipe in every shop: (2 + 1) × (3 + 4) = 21.</source>
        <translation>每份食谱与每家商店的所有组合：(2 + 1) × (3 + 4) = 21。</translation>
    </message>
    <message>
        <source>Initializers and random numbers</source>
        <translation>初始化器与随机数</translation>
    </message>
    <message>
        <source>Filling a shape by a rule, and why the scale of random weights matters.</source>
        <translation>按规则填充一个形状，以及随机权重的尺度为何重要。</translation>
    </message>
    <message>
        <source>Instead of data, give a shape, a dtype and an initializer: a rule that fills the tensor.</source>
        <translation>可以不给数据，而给出形状、数据类型和初始化器，即填充张量的规则。</translation>
    </message>
    <message>
        <source>Normal draws random numbers, by default close to 0. The seed makes them the same each time; change it and they all change.</source>
        <translation>Normal 生成随机数，默认都接近 0。种子使每次的结果相同；改变种子，这些数就全都变了。</translation>
    </message>
    <message>
        <source>A large tensor is easier to see as a picture. This is the input of a layer, with a spread of 1.</source>
        <translation>大张量以图像显示更直观。这是某一层的输入，标准差为 1。</translation>
    </message>
    <message>
        <source>Each output adds 256 products, so weights with a spread of 1 make the signal about √256 = 16 times larger. A few such layers overflow.</source>
        <translation>每个输出是 256 个乘积之和，所以标准差为 1 的权重会把信号放大到约 √256 = 16 倍。这样叠上几层就会溢出。</translation>
    </message>
    <message>
        <source>XavierNormal scales the weights by the size of the layer, and the spread stays near 1.</source>
        <translation>XavierNormal 按层的大小缩放权重，标准差便保持在 1 附近。</translation>
    </message>
    <message>
        <source>The seed is set to 1 again, and the same tensor is drawn. How many cells equal those of weights?</source>
        <translation>再次把种子设为 1，并以同样的方式生成张量。有多少个单元格与 weights 的相等？</translation>
    </message>
    <message>
        <source>All 12. The same seed starts the same stream of numbers.</source>
        <translation>全部 12 个。相同的种子产生相同的随机数序列。</translation>
    </message>
    <message>
        <source>Sharing with NumPy</source>
        <translation>与 NumPy 共享内存</translation>
    </message>
    <message>
        <source>Which conversions copy, and which give two names to one storage.</source>
        <translation>哪些转换会复制，哪些只是让同一块存储有两个名称。</translation>
    </message>
    <message>
        <source>This is a NumPy array. The inspector tells arrays from MindSpore Tensors.</source>
        <translation>这是一个 NumPy 数组。检查器会标明它是数组还是 MindSpore Tensor。</translation>
    </message>
    <message>
        <source>Tensor(a) copies. The Memory view shows nothing else on its storage.</source>
        <translation>Tensor(a) 会复制数据。从“内存”视图可见，没有别的张量使用它的存储。</translation>
    </message>
    <message>
        <source>Tensor.from_numpy(a) copies nothing: the array and the Tensor are one storage.</source>
        <translation>Tensor.from_numpy(a) 不复制任何数据：数组和 Tensor 使用同一块存储。</translation>
    </message>
    <message>
        <source>asnumpy goes the other way, and shares too.</source>
        <translation>asnumpy 是反方向的转换，同样共享存储。</translation>
    </message>
    <message>
        <source>A write to the array shows in the Tensor that shares it.</source>
        <translation>写入数组，与它共享存储的 Tensor 也随之改变。</translation>
    </message>
    <message>
        <source>Now write to the array that came from asnumpy.</source>
        <translation>现在写入由 asnumpy 得到的数组。</translation>
    </message>
    <message>
        <source>After both writes, what do copied and shared hold?</source>
        <translation>两次写入之后，copied 和 shared 的值各是什么？</translation>
    </message>
    <message>
        <source>copied is 1, 2, 3, -1, through back. shared is 100, 2, 3, 4, through a.</source>
        <translation>copied 是 1、2、3、-1，通过 back 写入。shared 是 100、2、3、4，通过 a 写入。</translation>
    </message>
    <message>
        <source>Sparse formats</source>
        <translation>稀疏格式</translation>
    </message>
    <message>
        <source>COO, CSR and RowTensor: storing only what is not zero, and what indptr means.</source>
        <translation>COO、CSR 和 RowTensor：只存储非零值，以及 indptr 的含义。</translation>
    </message>
    <message>
        <source>Most of this matrix is zero, but a dense tensor stores every cell.</source>
        <translation>这个矩阵大部分是零，但稠密张量会存储每个单元格。</translation>
    </message>
    <message>
        <source>COO lists a row, a column and a value for each entry. SparseTensor does the same for any number of axes. Point at either side.</source>
        <translation>COO 为每个存储项列出行号、列号和值。SparseTensor 的做法相同，但轴数不限。将鼠标指向任一侧看看。</translation>
    </message>
    <message>
        <source>Sorted by row, the row numbers repeat, so CSR keeps only where each row begins. Press Play to watch that happen.</source>
        <translation>按行排序后，行号会重复，所以 CSR 只记录每行的起点。单击“播放”观看这个过程。</translation>
    </message>
    <message>
        <source>A product needs only the stored entries, and CSR hands them over row by row.</source>
        <translation>求乘积只需要用到存储项，而 CSR 正好逐行提供它们。</translation>
    </message>
    <message>
        <source>The arrays may be untidy: a cell can come twice and then adds up, a zero can be stored, and the order is free.</source>
        <translation>这些数组不必规整：同一单元格可以出现两次，值会相加；可以存储零；顺序也是任意的。</translation>
    </message>
    <message>
        <source>A RowTensor keeps whole rows, which suits a table of which only a few rows are used.</source>
        <translation>RowTensor 整行存储，适合只用到少数几行的表格。</translation>
    </message>
    <message>
        <source>A large matrix shows as a density plot. Click it to zoom in, down to its entries.</source>
        <translation>大矩阵以密度图显示。单击可放大，直至看到各个存储项。</translation>
    </message>
    <message>
        <source>A matrix has four rows, with 1, 0, 0 and 2 entries. What is its indptr?</source>
        <translation>一个矩阵有四行，分别有 1、0、0、2 个存储项。它的 indptr 是什么？</translation>
    </message>
    <message>
        <source>0, 1, 1, 1, 3. It is the running count of entries, and an empty row repeats the number before it.</source>
        <translation>0、1、1、1、3。它是存储项的累计个数，遇到空行就重复前一个数。</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>The heart of a transformer, from a matmul, a mask and a softmax.</source>
        <translation>用矩阵乘法、掩码和 softmax 搭出 Transformer 的核心。</translation>
    </message>
    <message>
        <source>Three words each ask a question: a query of two numbers.</source>
        <translation>三个词各自作为提问者提出一个问题：由两个数组成的查询（query）。</translation>
    </message>
    <message>
        <source>asker, feature</source>
        <translation>提问者, 特征</translation>
    </message>
    <message>
        <source>Each word also has a key, which says what questions it answers.</source>
        <translation>每个词还有一个键（key），表明它能回答什么问题。</translation>
    </message>
    <message>
        <source>word, feature</source>
        <translation>词, 特征</translation>
    </message>
    <message>
        <source>And each has a value: what it hands over when it is chosen.</source>
        <translation>每个词还有一个值（value）：它被选中时交出的内容。</translation>
    </message>
    <message>
        <source>word, content</source>
        <translation>词, 内容</translation>
    </message>
    <message>
        <source>A word may not look at later words, so their scores become minus infinity.</source>
        <translation>每个词都不能看它后面的词，所以那些分数被设为负无穷。</translation>
    </message>
    <message>
        <source>softmax turns each row into shares that add up to 1. Minus infinity gets none.</source>
        <translation>softmax 把每一行变成总和为 1 的权重。负无穷得到的权重为 0。</translation>
    </message>
    <message>
        <source>The output is shares @ v, a mix of the values. What is its first row?</source>
        <translation>输出是 shares @ v，即各个值的加权混合。它的第一行是什么？</translation>
    </message>
    <message>
        <source>10 and 0, the first value itself. The first word can look only at itself, so its share is 1.</source>
        <translation>10 和 0，正是第一个值本身。第一个词只能看到自己，所以它的权重是 1。</translation>
    </message>
    <message>
        <source>A score is a query times a key, and is high where they point the same way. Dividing by √2, the root of the number of features, keeps scores moderate.</source>
        <translation>分数是查询与键的乘积，两者方向一致时分数就高。除以 √2（特征数的平方根）可使分数大小适中。</translation>
    </message>
    <message>
        <source>A plain Python integer takes the dtype of the array. What is the first element of small + 100?</source>
        <translation>普通的 Python 整数会采用数组的数据类型。small + 100 的第一个元素是多少？</translation>
    </message>
    <message>
        <source>Now you: make the shape (6, 3) and both strides 8 bytes, and you have every window of three neighbours.</source>
        <translation>轮到你了：把形状设为 (6, 3)，两个步长都设为 8 字节，就能得到由三个相邻元素组成的所有窗口。</translation>
    </message>
    <message>
        <source>Row r holds the entries from indptr[r] up to indptr[r + 1]. Double-click cells to add and remove entries, and watch which pointers move.</source>
        <translation>第 r 行包含从 indptr[r] 到 indptr[r + 1]（不含）的存储项。双击单元格可添加或删除存储项，看看哪些指针会移动。</translation>
    </message>
</context>
<context>
    <name>tensorscope::ActivityIndicator</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>正在计算</translation>
    </message>
</context>
<context>
    <name>tensorscope::AddStepDialog</name>
    <message>
        <source>Add step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Search ops</source>
        <translation>搜索算子</translation>
    </message>
    <message>
        <source>Ops</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>示例：%1</translation>
    </message>
</context>
<context>
    <name>tensorscope::CommandPalette</name>
    <message>
        <source>Find a command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Search commands</source>
        <translation>搜索命令</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Ops are under Add step.</source>
        <translation>算子在“添加步骤”中。</translation>
    </message>
</context>
<context>
    <name>tensorscope::CompareDialog</name>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>first</source>
        <translation>第一方</translation>
    </message>
    <message>
        <source>second</source>
        <translation>第二方</translation>
    </message>
    <message>
        <source>Each side is a tensor&apos;s name, a file, or FILE::KEY.</source>
        <translation>每一方可以是张量名称、文件或 FILE::KEY。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 与 %2</translation>
    </message>
</context>
<context>
    <name>tensorscope::ComparePage</name>
    <message>
        <source>first</source>
        <translation>第一方</translation>
    </message>
    <message>
        <source>second</source>
        <translation>第二方</translation>
    </message>
    <message>
        <source>difference</source>
        <translation>差值</translation>
    </message>
</context>
<context>
    <name>tensorscope::DataPage</name>
    <message>
        <source>Type one row on each line, or paste cells from a spreadsheet or nested lists from Python.</source>
        <translation>逐行输入数据，或粘贴电子表格中的单元格、Python 的嵌套列表。</translation>
    </message>
</context>
<context>
    <name>tensorscope::DetailsPanel</name>
    <message>
        <source>In the file</source>
        <translation>文件中的信息</translation>
    </message>
    <message>
        <source>note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>stored as</source>
        <translation>存储类型</translation>
    </message>
    <message>
        <source>on disk</source>
        <translation>磁盘占用</translation>
    </message>
    <message>
        <source>chunks</source>
        <translation>数据块</translation>
    </message>
    <message>
        <source>filters</source>
        <translation>过滤器</translation>
    </message>
    <message>
        <source>link to</source>
        <translation>链接到</translation>
    </message>
    <message>
        <source>No attributes</source>
        <translation>没有属性</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>%1 more, which &apos;ls --details&apos; lists</source>
        <translation>另有 %1 个，可用 &apos;ls --details&apos; 列出</translation>
    </message>
    <message>
        <source>Lines left out</source>
        <translation>略过的行</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
</context>
<context>
    <name>tensorscope::DeviceMenu</name>
    <message>
        <source>&amp;Device</source>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>Looking for OpenCL devices…</source>
        <translation>正在查找 OpenCL 设备…</translation>
    </message>
    <message>
        <source>No OpenCL device was found</source>
        <translation>未找到 OpenCL 设备</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>tensorscope::Document</name>
    <message>
        <source>Delete step</source>
        <translation>删除步骤</translation>
    </message>
    <message>
        <source>Move step</source>
        <translation>移动步骤</translation>
    </message>
</context>
<context>
    <name>tensorscope::EffectRunner</name>
    <message>
        <source>running…</source>
        <translation>正在运行…</translation>
    </message>
</context>
<context>
    <name>tensorscope::ExplainPage</name>
    <message>
        <source>Explain</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>Trace to the sources</source>
        <translation>追溯到源头</translation>
    </message>
</context>
<context>
    <name>tensorscope::ExportCodeDialog</name>
    <message>
        <source>Export code</source>
        <translation>导出代码</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>only what step %1 needs</source>
        <translation>仅步骤 %1 所需的部分</translation>
    </message>
    <message>
        <source>drawn by the library, so the numbers differ</source>
        <translation>由目标库生成，数值会不同</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Save the script, to write the random numbers beside it.</source>
        <translation>请保存脚本，以便将随机数写入同一文件夹。</translation>
    </message>
    <message>
        <source>Save script</source>
        <translation>保存脚本</translation>
    </message>
    <message>
        <source>Python (*.py)</source>
        <translation>Python (*.py)</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>已保存到 %1</translation>
    </message>
    <message>
        <source>saved beside the script, so the numbers match those here</source>
        <translation>保存在脚本旁边，因此数值与这里的一致</translation>
    </message>
</context>
<context>
    <name>tensorscope::ExportDataDialog</name>
    <message>
        <source>Export tensors</source>
        <translation>导出张量</translation>
    </message>
    <message>
        <source>Tensors to export</source>
        <translation>要导出的张量</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>replace it</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>add to it</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>This file exists. Choose below whether to replace it or add to it.</source>
        <translation>此文件已存在。请在下方选择替换还是追加。</translation>
    </message>
</context>
<context>
    <name>tensorscope::FacetsPage</name>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
</context>
<context>
    <name>tensorscope::FaultPage</name>
    <message>
        <source>Shapes that do not fit</source>
        <translation>形状不匹配</translation>
    </message>
    <message>
        <source>A matrix product pairs each row of the first with each column of the second, so the two must be equally long.</source>
        <translation>矩阵乘法将前者的每一行与后者的每一列配对，所以行与列的长度必须相等。</translation>
    </message>
    <message>
        <source>Only the axis along which they are joined may differ in length.</source>
        <translation>只有拼接所沿的轴，长度才可以不同。</translation>
    </message>
    <message>
        <source>Stacking adds an axis, so all shapes must be the same.</source>
        <translation>堆叠会添加一个轴，所以所有形状必须相同。</translation>
    </message>
    <message>
        <source>A reshape keeps every element, so the lengths must multiply to the same number.</source>
        <translation>改变形状会保留每个元素，所以各轴长度之积必须不变。</translation>
    </message>
    <message>
        <source>Broadcasting lines the shapes up at their last axes. In each column the lengths must be equal, or 1.</source>
        <translation>广播时形状从最后一个轴开始对齐。每一列中的长度必须相等，或者为 1。</translation>
    </message>
    <message>
        <source>a multiple of %1 elements</source>
        <translation>元素个数为 %1 的倍数</translation>
    </message>
    <message>
        <source>%1 elements</source>
        <translation>%1 个元素</translation>
    </message>
    <message>
        <source>Choose a fix that does what you meant:</source>
        <translation>请选择符合本意的修复方案：</translation>
    </message>
</context>
<context>
    <name>tensorscope::Fields</name>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
</context>
<context>
    <name>tensorscope::FileModel</name>
    <message>
        <source>sparse</source>
        <translation>稀疏</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>size</source>
        <translation>大小</translation>
    </message>
</context>
<context>
    <name>tensorscope::FilePage</name>
    <message>
        <source>Choose a data file</source>
        <translation>选择数据文件</translation>
    </message>
    <message>
        <source>Only the parts that you look at are read, so the file can be of any size.</source>
        <translation>只读取实际查看的部分，因此文件大小不限。</translation>
    </message>
</context>
<context>
    <name>tensorscope::FileTree</name>
    <message>
        <source>Open or drop a data file to browse it here.</source>
        <translation>打开或拖入数据文件，即可在此浏览。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Add as step</source>
        <translation>添加为步骤</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the files</source>
        <translation>搜索文件</translation>
    </message>
</context>
<context>
    <name>tensorscope::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Part of the step to show</source>
        <translation>要显示的步骤部分</translation>
    </message>
    <message>
        <source>Look at any call inside this step</source>
        <translation>查看此步骤中的任一调用</translation>
    </message>
    <message>
        <source>axes</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>NumPy scalar</source>
        <translation>NumPy 标量</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>, read-only</source>
        <translation>，只读</translation>
    </message>
    <message>
        <source>%1 stored</source>
        <translation>已存储 %1 个</translation>
    </message>
    <message>
        <source>its own</source>
        <translation>独占</translation>
    </message>
    <message>
        <source>shared with %1</source>
        <translation>与 %1 共享</translation>
    </message>
</context>
<context>
    <name>tensorscope::Job</name>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
</context>
<context>
    <name>tensorscope::LayoutSliders</name>
    <message>
        <source>offset</source>
        <translation>偏移</translation>
    </message>
</context>
<context>
    <name>tensorscope::LessonGallery</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Each lesson is a workbook that you can change. To write your own, add notes to steps and use Step → Teach with this step.</source>
        <translation>每个课程都是一个可修改的工作簿。要编写自己的课程，请为步骤添加注释，并使用“步骤 → 用此步骤教学”。</translation>
    </message>
</context>
<context>
    <name>tensorscope::LikePage</name>
    <message>
        <source>Takes the shape and dtype of another tensor, and fills it with one value.</source>
        <translation>沿用另一个张量的形状和数据类型，并用同一个值填充。</translation>
    </message>
</context>
<context>
    <name>tensorscope::MainWindow</name>
    <message>
        <source>New step</source>
        <translation>新步骤</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Add step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New workbook</source>
        <translation>新建工作簿(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Lessons…</source>
        <translation>课程(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Reload data files</source>
        <translation>重新加载数据文件(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save workbook</source>
        <translation>保存工作簿(&amp;S)</translation>
    </message>
    <message>
        <source>Save workbook &amp;as…</source>
        <translation>工作簿另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export tensors…</source>
        <translation>导出张量(&amp;E)…</translation>
    </message>
    <message>
        <source>Export &amp;code…</source>
        <translation>导出代码(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>步骤(&amp;S)</translation>
    </message>
    <message>
        <source>New &amp;tensor…</source>
        <translation>新建张量(&amp;T)…</translation>
    </message>
    <message>
        <source>New tensor</source>
        <translation>新建张量</translation>
    </message>
    <message>
        <source>&amp;Add step…</source>
        <translation>添加步骤(&amp;A)…</translation>
    </message>
    <message>
        <source>Type a &amp;line</source>
        <translation>输入一行代码(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Edit code</source>
        <translation>编辑代码(&amp;E)</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>重命名(&amp;N)</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>Move do&amp;wn</source>
        <translation>下移(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Run step</source>
        <translation>运行步骤(&amp;R)</translation>
    </message>
    <message>
        <source>Tea&amp;ch with this step…</source>
        <translation>用此步骤教学(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next view</source>
        <translation>下一个视图(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious view</source>
        <translation>上一个视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go to the cells</source>
        <translation>转到单元格(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Copy figure</source>
        <translation>复制插图(&amp;C)</translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>插图已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Save &amp;figure…</source>
        <translation>保存插图(&amp;F)…</translation>
    </message>
    <message>
        <source>Previous s&amp;tep</source>
        <translation>上一步(&amp;T)</translation>
    </message>
    <message>
        <source>Ne&amp;xt step</source>
        <translation>下一步(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>退出演示</translation>
    </message>
    <message>
        <source>&amp;System colours</source>
        <translation>系统配色(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>System l&amp;anguage</source>
        <translation>系统语言(&amp;A)</translation>
    </message>
    <message>
        <source>Teach with step</source>
        <translation>设置步骤教学</translation>
    </message>
    <message>
        <source>Save figure</source>
        <translation>保存插图</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>主工具栏</translation>
    </message>
    <message>
        <source>Device: %1 ▾</source>
        <translation>设备：%1 ▾</translation>
    </message>
    <message>
        <source>Workbooks and data (%1);;All files (*)</source>
        <translation>工作簿和数据 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>A&amp;udit</source>
        <translation>审查(&amp;U)</translation>
    </message>
    <message>
        <source>Com&amp;pare…</source>
        <translation>比较(&amp;P)…</translation>
    </message>
    <message>
        <source>Go to &amp;index</source>
        <translation>转到索引(&amp;I)</translation>
    </message>
    <message>
        <source>Open recen&amp;t</source>
        <translation>打开最近的文件(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Find in data files</source>
        <translation>在数据文件中查找(&amp;F)</translation>
    </message>
    <message>
        <source>Add &amp;dataset as step</source>
        <translation>将数据集添加为步骤(&amp;D)</translation>
    </message>
    <message>
        <source>Close the report</source>
        <translation>关闭报告</translation>
    </message>
    <message>
        <source>Close data f&amp;ile</source>
        <translation>关闭数据文件(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Selection as step</source>
        <translation>将所选内容添加为步骤(&amp;S)</translation>
    </message>
    <message>
        <source>L&amp;ocate missing file…</source>
        <translation>定位缺失的文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Sto&amp;p computing</source>
        <translation>停止计算(&amp;P)</translation>
    </message>
    <message>
        <source>Zoo&amp;m and play</source>
        <translation>缩放与播放(&amp;M)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Show &amp;all</source>
        <translation>显示全部(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Play or pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Find a command…</source>
        <translation>查找命令(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;About Tensorscope</source>
        <translation>关于 Tensorscope(&amp;A)</translation>
    </message>
    <message>
        <source>Tensorscope %1

The manual, and the notices of the libraries that it uses, are installed in share/doc/tensorscope.</source>
        <translation>Tensorscope %1

手册及所用库的声明安装在 share/doc/tensorscope 中。</translation>
    </message>
    <message>
        <source>Run step on CPU and &amp;OpenCL</source>
        <translation>在 CPU 和 OpenCL 上运行步骤(&amp;O)</translation>
    </message>
    <message>
        <source>A step is still running. Stop it and quit?</source>
        <translation>有一个步骤仍在运行。要停止它并退出吗？</translation>
    </message>
    <message>
        <source>Type or paste, or press Ctrl+K</source>
        <translation>输入或粘贴代码，或按 Ctrl+K</translation>
    </message>
    <message>
        <source>The statistics of every tensor in the file, and where its NaNs are</source>
        <translation>文件中每个张量的统计信息，以及 NaN 所在的位置</translation>
    </message>
    <message>
        <source>&amp;Paste code</source>
        <translation>粘贴代码(&amp;P)</translation>
    </message>
    <message>
        <source>Sl&amp;ice as step</source>
        <translation>切片转为步骤(&amp;I)</translation>
    </message>
    <message>
        <source>As PNG, SVG or PDF, for a slide or a paper</source>
        <translation>保存为 PNG、SVG 或 PDF，用于幻灯片或论文</translation>
    </message>
    <message>
        <source>Time it on both, and compare the results</source>
        <translation>在两者上分别计时，并比较结果</translation>
    </message>
</context>
<context>
    <name>tensorscope::MemoryPage</name>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Try other strides</source>
        <translation>尝试其他步长</translation>
    </message>
    <message>
        <source>Bits of the chosen cell</source>
        <translation>所选单元格的二进制位</translation>
    </message>
</context>
<context>
    <name>tensorscope::NewTensorDialog</name>
    <message>
        <source>New tensor</source>
        <translation>新建张量</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Initializer</source>
        <translation>初始化器</translation>
    </message>
    <message>
        <source>Like another</source>
        <translation>参照张量</translation>
    </message>
    <message>
        <source>Sparse</source>
        <translation>稀疏</translation>
    </message>
</context>
<context>
    <name>tensorscope::OpForm</name>
    <message>
        <source>optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
</context>
<context>
    <name>tensorscope::PictureBar</name>
    <message>
        <source>Hold</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Kind of picture</source>
        <translation>图像类型</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>折线图</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>标度</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>零居中</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Part of a complex number</source>
        <translation>复数的分量</translation>
    </message>
    <message>
        <source>Abs</source>
        <translation>模</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>相位</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>实部</translation>
    </message>
    <message>
        <source>Imag</source>
        <translation>虚部</translation>
    </message>
    <message>
        <source>Low end of the scale</source>
        <translation>标度下限</translation>
    </message>
    <message>
        <source>High end of the scale</source>
        <translation>标度上限</translation>
    </message>
    <message>
        <source>Keep this range for all slices</source>
        <translation>对所有切片保持此范围</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
</context>
<context>
    <name>tensorscope::PictureCanvas</name>
    <message>
        <source>Picture</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Values of 0 or less are left out.</source>
        <translation>小于或等于 0 的值已略去。</translation>
    </message>
    <message>
        <source>Grey is 0 or less.</source>
        <translation>灰色表示小于或等于 0。</translation>
    </message>
    <message>
        <source>This tensor has no elements.</source>
        <translation>此张量没有元素。</translation>
    </message>
    <message>
        <source>Sampled: one in every %1 rows and %2 columns. Zoom in to see every element.</source>
        <translation>已抽样：每 %1 行取一行，每 %2 列取一列。放大可查看每个元素。</translation>
    </message>
</context>
<context>
    <name>tensorscope::PlanePage</name>
    <message>
        <source>Go to index</source>
        <translation>转到索引</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>位数</translation>
    </message>
    <message>
        <source>%1 digits</source>
        <translation>%1 位</translation>
    </message>
    <message>
        <source>All digits</source>
        <translation>全部位数</translation>
    </message>
    <message>
        <source>Selection as step</source>
        <translation>选区转为步骤</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a cell of shape %2.</source>
        <translation>&apos;%1&apos; 不是形状 %2 中的单元格。</translation>
    </message>
    <message>
        <source>Auto digits</source>
        <translation>自动位数</translation>
    </message>
</context>
<context>
    <name>tensorscope::Player</name>
    <message>
        <source>‹ Back</source>
        <translation>‹ 后退</translation>
    </message>
    <message>
        <source>Forward ›</source>
        <translation>前进 ›</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>tensorscope::PreviewController</name>
    <message>
        <source>A file has changed since this comparison.</source>
        <translation>此次比较之后，有文件发生了更改。</translation>
    </message>
    <message>
        <source>Click a dataset in the Files tree to see it.</source>
        <translation>在“文件”树中单击数据集即可查看。</translation>
    </message>
    <message>
        <source>Add dataset</source>
        <translation>添加数据集</translation>
    </message>
</context>
<context>
    <name>tensorscope::QuestionPage</name>
    <message>
        <source>Predict first</source>
        <translation>先预测一下</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
</context>
<context>
    <name>tensorscope::Recovery</name>
    <message>
        <source>Changes cannot be kept for recovery: %1</source>
        <translation>无法保留更改以供恢复：%1</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Tensorscope ended unexpectedly, with unsaved changes to %1 from %2.</source>
        <translation>Tensorscope 意外退出，%1 有未保存的更改（时间：%2）。</translation>
    </message>
    <message>
        <source>an untitled workbook</source>
        <translation>未命名的工作簿</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
</context>
<context>
    <name>tensorscope::ReportPanel</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Audit of %1</source>
        <translation>%1 的审查结果</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>min</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>std</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>zeros</source>
        <translation>零值</translation>
    </message>
    <message>
        <source>With NaN, inf or errors: %1 of %2</source>
        <translation>含 NaN、inf 或出错：%1 个，共 %2 个</translation>
    </message>
    <message>
        <source>largest error</source>
        <translation>最大误差</translation>
    </message>
    <message>
        <source>difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Different: %1 of %2</source>
        <translation>不同：%1 个，共 %2 个</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>A file has changed</source>
        <translation>有文件已更改</translation>
    </message>
</context>
<context>
    <name>tensorscope::RunReport</name>
    <message>
        <source>Step %1: %2</source>
        <translation>步骤 %1：%2</translation>
    </message>
</context>
<context>
    <name>tensorscope::SliceBar</name>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>%1, of %2</source>
        <translation>%1，长度 %2</translation>
    </message>
    <message>
        <source>Position on axis %1</source>
        <translation>轴 %1 上的位置</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>tensorscope::SparsePage</name>
    <message>
        <source>Double-click cells of the matrix to add and remove entries, or type the arrays. A semicolon starts the next row of an array.</source>
        <translation>双击矩阵的单元格可添加或删除存储项，也可直接输入数组。数组的各行用分号（;）分隔。</translation>
    </message>
</context>
<context>
    <name>tensorscope::SparseView</name>
    <message>
        <source>Sparse diagram</source>
        <translation>稀疏示意图</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>Dense → COO → CSR</source>
        <translation>稠密 → COO → CSR</translation>
    </message>
    <message>
        <source>CSR × vector</source>
        <translation>CSR × 向量</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>This tensor has no elements.</source>
        <translation>此张量没有元素。</translation>
    </message>
    <message>
        <source>The arrays show only the entries in these cells.</source>
        <translation>数组只显示这些单元格中的存储项。</translation>
    </message>
    <message>
        <source>Point at the matrix or at its arrays.</source>
        <translation>将鼠标指向矩阵或其数组。</translation>
    </message>
    <message>
        <source>Point at the matrix or at its arrays. Double-click a cell to add or remove an entry.</source>
        <translation>请指向矩阵或它的数组。双击单元格可添加或删除存储项。</translation>
    </message>
</context>
<context>
    <name>tensorscope::Stage</name>
    <message>
        <source>Edit cell</source>
        <translation>编辑单元格</translation>
    </message>
    <message>
        <source>Add or remove entry</source>
        <translation>添加或删除存储项</translation>
    </message>
    <message>
        <source>Fix step</source>
        <translation>修复步骤</translation>
    </message>
    <message>
        <source>This step gives no value to show.</source>
        <translation>此步骤没有可显示的值。</translation>
    </message>
    <message>
        <source>Add step</source>
        <translation>添加步骤</translation>
    </message>
</context>
<context>
    <name>tensorscope::StatisticsPage</name>
    <message>
        <source>mean %1</source>
        <translation>均值 %1</translation>
    </message>
    <message>
        <source>no NaN</source>
        <translation>无 NaN</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Logarithmic counts</source>
        <translation>对数计数</translation>
    </message>
    <message>
        <source>elements</source>
        <translation>元素数</translation>
    </message>
    <message>
        <source>min</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>std</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>zeros</source>
        <translation>零值</translation>
    </message>
    <message>
        <source>From %1 up to %2: %3</source>
        <translation>从 %1 到 %2：%3 个</translation>
    </message>
    <message>
        <source>Min, max, mean, std and the histogram leave out NaN and the infinities.</source>
        <translation>最小值、最大值、均值、标准差和直方图均不计入 NaN 和无穷大。</translation>
    </message>
    <message>
        <source>So far: %1 % has been read</source>
        <translation>当前结果：已读取 %1%</translation>
    </message>
    <message>
        <source>The first is at %1</source>
        <translation>第一个位于 %1</translation>
    </message>
    <message>
        <source>Complex numbers are measured by their magnitudes.</source>
        <translation>复数按其模统计。</translation>
    </message>
</context>
<context>
    <name>tensorscope::StepDialog</name>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>尚无结果</translation>
    </message>
</context>
<context>
    <name>tensorscope::StepEditor</name>
    <message>
        <source>Run step</source>
        <translation>运行步骤</translation>
    </message>
    <message>
        <source>Edit step</source>
        <translation>编辑步骤</translation>
    </message>
    <message>
        <source>batch, time</source>
        <translation>批次, 时间</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>添加注释</translation>
    </message>
    <message>
        <source>Edit step: %1</source>
        <translation>编辑步骤：%1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Name axes</source>
        <translation>命名轴</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>编辑注释</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>定位…</translation>
    </message>
</context>
<context>
    <name>tensorscope::StepList</name>
    <message>
        <source>Step %1: %2</source>
        <translation>步骤 %1：%2</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>predict the result</source>
        <translation>预测结果</translation>
    </message>
</context>
<context>
    <name>tensorscope::TeachingDialog</name>
    <message>
        <source>Teach with this step</source>
        <translation>用此步骤教学</translation>
    </message>
    <message>
        <source>lesson title</source>
        <translation>课程标题</translation>
    </message>
    <message>
        <source>With a title, notes show above the view</source>
        <translation>设置标题后，注释会显示在视图上方</translation>
    </message>
    <message>
        <source>question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>It hides the result until Reveal</source>
        <translation>单击“揭晓”前隐藏结果</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Shown with the result</source>
        <translation>与结果一同显示</translation>
    </message>
    <message>
        <source>view</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>None is chosen</source>
        <translation>未选择</translation>
    </message>
    <message>
        <source>The step will open in this view, on this cell.</source>
        <translation>此步骤将以该视图打开，并选中该单元格。</translation>
    </message>
</context>
<context>
    <name>tensorscope::TensorView</name>
    <message>
        <source>All slices</source>
        <translation>所有切片</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>插图</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
</context>
<context>
    <name>tensorscope::ValuesGrid</name>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>This tensor has no elements.</source>
        <translation>此张量没有元素。</translation>
    </message>
    <message>
        <source>Only a dense tensor with a name can be edited here.</source>
        <translation>此处只能编辑有名称的稠密张量。</translation>
    </message>
</context>
<context>
    <name>tensorscope::WelcomePage</name>
    <message>
        <source>Build a tensor, see how it lies in memory, chain ops on it,
and look inside HDF5 files of any size.</source>
        <translation>创建张量，查看它在内存中的布局，串联各种算子，
还能浏览任意大小的 HDF5 文件。</translation>
    </message>
</context>
<context>
    <name>tensorscope::WorkbookFiles</name>
    <message>
        <source>untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Save workbook</source>
        <translation>保存工作簿</translation>
    </message>
    <message>
        <source>Workbooks (*.tensors)</source>
        <translation>工作簿 (*.tensors)</translation>
    </message>
    <message>
        <source>Save the changes to this workbook?</source>
        <translation>是否保存对此工作簿的更改？</translation>
    </message>
    <message>
        <source>Another program has changed this workbook&apos;s file since it was opened.</source>
        <translation>此工作簿的文件在打开后已被其他程序更改。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>定位 %1</translation>
    </message>
    <message>
        <source>Locate file</source>
        <translation>定位文件</translation>
    </message>
</context>
</TS>
