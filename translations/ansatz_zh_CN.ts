<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Assistant</name>
    <message>
        <source>New Project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>Family of problems</source>
        <translation>问题类别</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>A shape to start from. You can change it, and draw others, afterwards.</source>
        <translation>初始形状。之后可以修改，也可以再绘制其他形状。</translation>
    </message>
    <message>
        <source>Changes in time</source>
        <translation>随时间变化</translation>
    </message>
    <message>
        <source>Turn it on to follow the field from a start; leave it off for the steady state.</source>
        <translation>开启后从初始状态跟踪场的演化；关闭则求稳态。</translation>
    </message>
</context>
<context>
    <name>CurveView</name>
    <message>
        <source>Log axes:</source>
        <translation>对数轴：</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Logarithmic loss</source>
        <translation>损失取对数刻度</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Logarithmic steps</source>
        <translation>步数取对数刻度</translation>
    </message>
    <message>
        <source>Unknowns</source>
        <translation>未知量</translation>
    </message>
    <message>
        <source>Logarithmic unknowns</source>
        <translation>未知量取对数刻度</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Shows the whole run and follows it again, as a double click does.
The wheel zooms the steps, or with Ctrl the values; dragging pans.</source>
        <translation>显示整个运行并恢复跟随，与双击相同。
滚轮缩放步数轴，按住 Ctrl 则缩放数值轴；拖动可平移。</translation>
    </message>
    <message>
        <source>The losses appear here.</source>
        <translation>损失将显示在此处。</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
</context>
<context>
    <name>DataPage</name>
    <message>
        <source>File of the samples</source>
        <translation>样本文件</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>尚无</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Choose the data</source>
        <translation>选择数据</translation>
    </message>
    <message>
        <source>File of the test samples</source>
        <translation>测试样本文件</translation>
    </message>
    <message>
        <source>none: rows are set aside</source>
        <translation>无：留出部分行</translation>
    </message>
    <message>
        <source>Choose the test data</source>
        <translation>选择测试数据</translation>
    </message>
    <message>
        <source>Remove the test file</source>
        <translation>移除测试文件</translation>
    </message>
    <message>
        <source>Test on a share of the rows again</source>
        <translation>恢复用部分行测试</translation>
    </message>
    <message>
        <source>Some of the training images</source>
        <translation>部分训练图像</translation>
    </message>
    <message>
        <source>Some of the training samples</source>
        <translation>部分训练样本</translation>
    </message>
    <message>
        <source>Reading the data</source>
        <translation>正在读取数据</translation>
    </message>
</context>
<context>
    <name>ErrorsPanel</name>
    <message>
        <source>Errors</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Compare with formulas</source>
        <translation>与公式比较</translation>
    </message>
    <message>
        <source>Compare with a table</source>
        <translation>与表格比较</translation>
    </message>
    <message>
        <source>A table of coordinates and fields, such as another solver&apos;s export.</source>
        <translation>包含坐标和场的表格，例如其他求解器导出的结果。</translation>
    </message>
    <message>
        <source>Forget the table</source>
        <translation>不再使用此表格</translation>
    </message>
</context>
<context>
    <name>EvaluationView</name>
    <message>
        <source>Target:</source>
        <translation>目标：</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Worst samples</source>
        <translation>最差样本</translation>
    </message>
</context>
<context>
    <name>FormulaDialog</name>
    <message>
        <source>Check a formula</source>
        <translation>检验公式</translation>
    </message>
    <message>
        <source>Type a known solution. It is put into every condition, so that a wrong equation shows before training.</source>
        <translation>输入一个已知解。它将被代入每个条件，以便在训练前发现错误的方程。</translation>
    </message>
    <message>
        <source>Residuals of the conditions</source>
        <translation>各条件的残差</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>RMS</source>
        <translation>均方根</translation>
    </message>
    <message>
        <source>The root mean square of left minus right.</source>
        <translation>左边减右边的均方根。</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>相对值</translation>
    </message>
    <message>
        <source>The RMS over the size of the equation&apos;s terms.</source>
        <translation>均方根与方程各项量级之比。</translation>
    </message>
    <message>
        <source>Largest at</source>
        <translation>最大值位置</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Projects that you save or open appear here.</source>
        <translation>保存或打开过的项目将显示在此处。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Search the examples</source>
        <translation>搜索示例</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>No example matches. Try fewer words, or another topic.</source>
        <translation>没有匹配的示例。请减少关键词或换一个主题。</translation>
    </message>
    <message>
        <source>Type an equation or open your data, and press Train.</source>
        <translation>输入方程或打开数据，然后点击“训练”。</translation>
    </message>
    <message>
        <source>New from Data</source>
        <translation>从数据新建</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>新建项目…</translation>
    </message>
</context>
<context>
    <name>GraphInspector</name>
    <message>
        <source>Remove loose edges</source>
        <translation>移除悬空的边</translation>
    </message>
    <message>
        <source>Removes the edges that name a node which does not exist.</source>
        <translation>移除引用了不存在节点的边。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select a node to edit it.

Drag a node in from the palette, and drag from its dot to another node to connect them. Drag over the background to select several, and press Ctrl+G to group them into a block.

The wheel zooms, and the middle button or Space pans. Right-click for more.</source>
        <translation>选择一个节点进行编辑。

从节点面板拖入节点，再从其圆点拖到另一节点即可连接。在背景上拖动可选择多个节点，按 Ctrl+G 将它们组合为模块。

滚轮缩放，鼠标中键或空格键平移。右键单击查看更多操作。</translation>
    </message>
</context>
<context>
    <name>GraphScene</name>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Drawn in Ansatz</source>
        <translation>用 Ansatz 绘制</translation>
    </message>
</context>
<context>
    <name>LabelDataPage</name>
    <message>
        <source>Training File…</source>
        <translation>训练文件…</translation>
    </message>
    <message>
        <source>Sparse text, as the Extreme Classification Repository and LIBSVM write it.</source>
        <translation>稀疏文本，采用 Extreme Classification Repository 和 LIBSVM 的格式。</translation>
    </message>
    <message>
        <source>Test File…</source>
        <translation>测试文件…</translation>
    </message>
    <message>
        <source>Rows to test on, in place of a share of the training file.</source>
        <translation>用于测试的行，代替从训练文件中留出的部分。</translation>
    </message>
    <message>
        <source>Dense Features</source>
        <translation>稠密特征</translation>
    </message>
    <message>
        <source>An npy matrix of features, for a file that holds only labels.</source>
        <translation>npy 格式的特征矩阵，用于只含标签的文件。</translation>
    </message>
    <message>
        <source>Sizes of the splits</source>
        <translation>各划分的大小</translation>
    </message>
</context>
<context>
    <name>LabelResultsView</name>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Top labels of the row</source>
        <translation>该行排名靠前的标签</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Top features of the label</source>
        <translation>该标签的主要特征</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Log level</source>
        <translation>日志级别</translation>
    </message>
    <message>
        <source>The least level that is shown.</source>
        <translation>显示的最低级别。</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>调试</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>信息</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Training</source>
        <translation>训练(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题列表</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>训练(&amp;T)</translation>
    </message>
    <message>
        <source>Train the project as it is now, in a new run</source>
        <translation>新建一次运行，按项目的当前状态训练</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Hold the run until Resume</source>
        <translation>暂停运行，直到点击“恢复”</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>End the run and keep its checkpoint</source>
        <translation>结束运行并保留其检查点</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>Go on after a pause, or from the last checkpoint</source>
        <translation>从暂停处或最近的检查点继续</translation>
    </message>
    <message>
        <source>&amp;Problems and Log</source>
        <translation>问题列表和日志(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;About Ansatz</source>
        <translation>关于 Ansatz(&amp;A)</translation>
    </message>
    <message>
        <source>New from &amp;Data</source>
        <translation>从数据新建(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Table…</source>
        <translation>表格(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Array File…</source>
        <translation>数组文件(&amp;A)…</translation>
    </message>
    <message>
        <source>Folder of &amp;Images…</source>
        <translation>图像文件夹(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export Model…</source>
        <translation>导出模型(&amp;E)…</translation>
    </message>
    <message>
        <source>St&amp;ep</source>
        <translation>单步(&amp;E)</translation>
    </message>
    <message>
        <source>Train on one batch, and show what passed through each node</source>
        <translation>训练一批，并显示流经各节点的内容</translation>
    </message>
    <message>
        <source>Sparse Rows with &amp;Labels…</source>
        <translation>带标签的稀疏行(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新建(&amp;N)…</translation>
    </message>
    <message>
        <source>Add to &amp;Queue</source>
        <translation>加入队列(&amp;Q)</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Train the project as it is now, once the runs before it have ended</source>
        <translation>待前面的运行结束后，按项目的当前状态训练</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Pack as Zip…</source>
        <translation>打包为 Zip(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Unpack a Zip…</source>
        <translation>解包 Zip(&amp;U)…</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Back (Alt+Left)</source>
        <translation>后退 (Alt+Left)</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>MeasurePanel</name>
    <message>
        <source>Of</source>
        <translation>物理量</translation>
    </message>
    <message>
        <source>Leave it empty for what is drawn. On a boundary it may use the normal, as in the flux -k*dn(T).</source>
        <translation>留空则使用所绘制的量。在边界上可以使用法向，例如通量 -k*dn(T)。</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>The whole shape, its boundary, a domain or one face. Time and parameters are those of the sliders.</source>
        <translation>整个形状、其边界、某个区域或某个面。时间和参数取滑块的值。</translation>
    </message>
    <message>
        <source>Integral, mean and extremes</source>
        <translation>积分、均值和极值</translation>
    </message>
</context>
<context>
    <name>ModelPage</name>
    <message>
        <source>Make editable</source>
        <translation>转为可编辑</translation>
    </message>
    <message>
        <source>Back to automatic</source>
        <translation>恢复自动</translation>
    </message>
    <message>
        <source>Layers × width</source>
        <translation>层数 × 宽度</translation>
    </message>
    <message>
        <source>Hidden layers</source>
        <translation>隐藏层</translation>
    </message>
    <message>
        <source>How many hidden layers the network has, or blocks if its architecture has them.</source>
        <translation>网络的隐藏层数；若架构由模块组成，则为模块数。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>How many units each hidden layer has.</source>
        <translation>每个隐藏层的单元数。</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>How the hidden layers are joined.</source>
        <translation>隐藏层之间的连接方式。</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活函数</translation>
    </message>
    <message>
        <source>The activation of the hidden layers.</source>
        <translation>隐藏层的激活函数。</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Replaces the network with one of this size and architecture.</source>
        <translation>用此规模和架构的网络替换当前网络。</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Replaces the network with an input and an output, to draw your own between them.</source>
        <translation>将网络替换为一个输入和一个输出，以便在两者之间自行绘制。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Lists every node with its output shape and parameters.</source>
        <translation>列出每个节点及其输出形状和参数。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Trained models, starting weights, blocks, import and export.</source>
        <translation>已训练模型、初始权重、模块、导入和导出。</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前向</translation>
    </message>
    <message>
        <source>The network, from its inputs to its outputs.</source>
        <translation>从输入到输出的网络。</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>The way of the gradient, from the loss back to the weights. Edit it to noise, quantise, reroute or stop gradients.</source>
        <translation>梯度从损失回传到权重的路径。编辑它可对梯度加噪、量化、改道或阻断。</translation>
    </message>
    <message>
        <source>Allow loops</source>
        <translation>允许循环</translation>
    </message>
    <message>
        <source>Lets a cycle lead through a delay node. It is unrolled, with the same weights in every round.</source>
        <translation>允许经过延迟节点的回路。回路会被展开，每次循环使用相同的权重。</translation>
    </message>
</context>
<context>
    <name>OverlayView</name>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>The curve to compare.</source>
        <translation>要比较的曲线。</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Compare by time when the steps of the runs differ in cost.</source>
        <translation>各次运行每步的开销不同时，请按时间比较。</translation>
    </message>
    <message>
        <source>by step</source>
        <translation>按步数</translation>
    </message>
    <message>
        <source>by time</source>
        <translation>按时间</translation>
    </message>
    <message>
        <source>Log values</source>
        <translation>对数纵轴</translation>
    </message>
    <message>
        <source>Shows small losses as clearly as large ones.</source>
        <translation>让较小的损失与较大的损失同样清晰。</translation>
    </message>
    <message>
        <source>Log across</source>
        <translation>对数横轴</translation>
    </message>
    <message>
        <source>Gives the start of the runs more room.</source>
        <translation>为运行的起始部分留出更多空间。</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Raise it to see the trend of a noisy curve. The raw curve stays behind it, with every spike.</source>
        <translation>调高可看清含噪曲线的趋势。原始曲线连同所有尖峰仍显示在其后方。</translation>
    </message>
    <message>
        <source>Curves of the selected runs</source>
        <translation>所选运行的曲线</translation>
    </message>
</context>
<context>
    <name>PlotPanel</name>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Equal steps look equal in each scale. Choose the diverging one where the sign matters.</source>
        <translation>每种色标中，相等的数值差看起来都相等。需要区分正负时请选择发散色标。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Cool</source>
        <translation>冷色</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>暖色</translation>
    </message>
    <message>
        <source>Diverging</source>
        <translation>发散</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Least value</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>least</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Fixes the lower end of the scale. Set it to compare pictures, or to look past an outlier.</source>
        <translation>固定色标的下限。可用于比较图像或排除离群值的影响。</translation>
    </message>
    <message>
        <source>Greatest value</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>greatest</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Fixes the upper end of the scale. Set it to compare pictures, or to look past an outlier.</source>
        <translation>固定色标的上限。可用于比较图像或排除离群值的影响。</translation>
    </message>
    <message>
        <source>One scale for all times</source>
        <translation>所有时刻使用同一色标</translation>
    </message>
    <message>
        <source>Keeps the scale still as time moves. Turn it on to see growth and decay, and off to see the form at each moment.</source>
        <translation>时间变化时保持色标不变。开启可观察增长和衰减，关闭可观察各时刻的形态。</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>等值线</translation>
    </message>
    <message>
        <source>Lines of equal value, at round numbers. Turn them on to read values off the map.</source>
        <translation>取整齐数值的等值线。开启后便于从云图上读数。</translation>
    </message>
    <message>
        <source>Contour levels</source>
        <translation>等值线级数</translation>
    </message>
    <message>
        <source>About how many levels are drawn. Raise it for finer steps.</source>
        <translation>大致绘制多少级。调高可使间隔更细。</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Shows the size and direction of the vector below.</source>
        <translation>显示下方向量的大小和方向。</translation>
    </message>
    <message>
        <source>Streamlines</source>
        <translation>流线</translation>
    </message>
    <message>
        <source>Shows the paths that follow the vector below.</source>
        <translation>显示沿下方向量的路径。</translation>
    </message>
    <message>
        <source>First component of the vector</source>
        <translation>向量的第一个分量</translation>
    </message>
    <message>
        <source>An expression, such as u for a flow or -k*T_x for a flux.</source>
        <translation>一个表达式，例如流动用 u，通量用 -k*T_x。</translation>
    </message>
    <message>
        <source>Second component of the vector</source>
        <translation>向量的第二个分量</translation>
    </message>
    <message>
        <source>An expression, such as v for a flow or -k*T_y for a flux.</source>
        <translation>一个表达式，例如流动用 v，通量用 -k*T_y。</translation>
    </message>
    <message>
        <source>Line cut</source>
        <translation>截线</translation>
    </message>
    <message>
        <source>Plots the values along a straight line. Drag on the map to place it, or type its ends.</source>
        <translation>绘制沿一条直线的值。可在云图上拖动来放置，或输入其端点。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Start of the cut</source>
        <translation>截线起点</translation>
    </message>
    <message>
        <source>Two numbers, such as 0, 0.5.</source>
        <translation>两个数，例如 0, 0.5。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>End of the cut</source>
        <translation>截线终点</translation>
    </message>
    <message>
        <source>Two numbers, such as 1, 0.5.</source>
        <translation>两个数，例如 1, 0.5。</translation>
    </message>
</context>
<context>
    <name>ProblemPage</name>
    <message>
        <source>Add domain</source>
        <translation>添加区域</translation>
    </message>
    <message>
        <source>Adds a named set of points for conditions to hold on.</source>
        <translation>添加一个命名的点集，供条件在其上成立。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>Puts the shape in a group, so that new shapes combine with it alone.</source>
        <translation>将形状放入一个组，使新形状只与它组合。</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Removes the selected shape or domain (Delete).</source>
        <translation>移除所选形状或区域 (Delete)。</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Select and move shapes (Esc)</source>
        <translation>选择并移动形状 (Esc)</translation>
    </message>
    <message>
        <source>How a new shape combines</source>
        <translation>新形状的组合方式</translation>
    </message>
    <message>
        <source>How the next shape is combined with what is there.</source>
        <translation>下一个形状与现有形状的组合方式。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>长方体</translation>
    </message>
    <message>
        <source>Add a box</source>
        <translation>添加长方体</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Add a ball</source>
        <translation>添加球</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Add an ellipse</source>
        <translation>添加椭圆</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Draw a polygon</source>
        <translation>绘制多边形</translation>
    </message>
    <message>
        <source>More shapes</source>
        <translation>更多形状</translation>
    </message>
    <message>
        <source>Add a simplex, a cylinder, or a shape from a file</source>
        <translation>添加单纯形、圆柱或来自文件的形状</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边</translation>
    </message>
    <message>
        <source>Pick edges for the selected boundary domain, or for a new one.</source>
        <translation>为所选的或新的边界区域拾取边。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Place points in the selected list of points, or in a new one.</source>
        <translation>在所选的或新的点列表中放置点。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Show the whole shape</source>
        <translation>显示整个形状</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>添加条件</translation>
    </message>
    <message>
        <source>Adds an equation that must hold on a domain.</source>
        <translation>添加一个必须在某区域上成立的方程。</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Offers the usual conditions for a clicked edge or face, as a right click does. Enter lists them for the keyboard.</source>
        <translation>为单击的边或面提供常用条件，与右键单击相同。按 Enter 可列出它们，以便用键盘选择。</translation>
    </message>
</context>
<context>
    <name>QueueView</name>
    <message>
        <source>Queued runs</source>
        <translation>排队中的运行</translation>
    </message>
    <message>
        <source>Start Queue</source>
        <translation>启动队列</translation>
    </message>
    <message>
        <source>Trains the queued runs one after another.</source>
        <translation>依次训练队列中的运行。</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Add to Queue (Ctrl+F5) puts the project here as it is now. Change a setting, and add it again. Stop holds the queue.</source>
        <translation>“加入队列”(Ctrl+F5) 会将项目按当前状态放到此处。可以更改设置后再次加入。“停止”会暂停队列。</translation>
    </message>
</context>
<context>
    <name>RefusalDialog</name>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>The project cannot be trained yet.</source>
        <translation>项目尚无法训练。</translation>
    </message>
    <message>
        <source>Click a line to go to its place.</source>
        <translation>单击某一行可跳转到相应位置。</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>区域</translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>Validate</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Measures the loss on the validation points. The model does not change.</source>
        <translation>计算验证点上的损失。模型不会改变。</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Measures the loss on the test points, and the error if the solution is known.</source>
        <translation>计算测试点上的损失；若解已知，还会计算误差。</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Writes the model’s predictions to a CSV file.</source>
        <translation>将模型的预测写入 CSV 文件。</translation>
    </message>
    <message>
        <source>Export Model…</source>
        <translation>导出模型…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Writes a web page with the problem, figures, errors and settings into the run’s folder, and opens it.</source>
        <translation>在运行的文件夹中生成包含问题、图表、误差和设置的网页，并将其打开。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Writes the picture, its values or the report to a file.</source>
        <translation>将图像、其数值或报告写入文件。</translation>
    </message>
</context>
<context>
    <name>RunsPage</name>
    <message>
        <source>Show Results</source>
        <translation>显示结果</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Merge With…</source>
        <translation>合并…</translation>
    </message>
    <message>
        <source>Makes a new run of the labels of this one and another.</source>
        <translation>将此运行与另一运行的标签合并为新的运行。</translation>
    </message>
    <message>
        <source>Continue…</source>
        <translation>继续…</translation>
    </message>
    <message>
        <source>Trains the run on from its last checkpoint, with its own settings.</source>
        <translation>使用该运行自身的设置，从其最近的检查点继续训练。</translation>
    </message>
    <message>
        <source>Reuse</source>
        <translation>复用</translation>
    </message>
    <message>
        <source>Takes the run&apos;s settings or weights into the project. Undo takes them back.</source>
        <translation>将该运行的设置或权重应用到项目。可通过撤销还原。</translation>
    </message>
    <message>
        <source>Comparisons and queue</source>
        <translation>比较和队列</translation>
    </message>
</context>
<context>
    <name>SolutionView</name>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Picture of the solution</source>
        <translation>解的图像</translation>
    </message>
    <message>
        <source>What to draw</source>
        <translation>绘制内容</translation>
    </message>
    <message>
        <source>Choose a field or a residual, or type an expression such as sqrt(u^2 + v^2) or -k*T_x.</source>
        <translation>选择场或残差，或输入表达式，例如 sqrt(u^2 + v^2) 或 -k*T_x。</translation>
    </message>
    <message>
        <source>The two inputs that the map spans, or the one that a curve runs along.</source>
        <translation>作为云图坐标轴的两个输入，或作为曲线横轴的一个输入。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>离散度</translation>
    </message>
    <message>
        <source>The standard deviation over the seeds, in place of their mean.</source>
        <translation>显示各随机种子间的标准差，而非均值。</translation>
    </message>
    <message>
        <source>The solution appears here.</source>
        <translation>解将显示在此处。</translation>
    </message>
    <message>
        <source>Values along the cut</source>
        <translation>沿截线的值</translation>
    </message>
</context>
<context>
    <name>SummaryDialog</name>
    <message>
        <source>Network Summary</source>
        <translation>网络摘要</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Output shape</source>
        <translation>输出形状</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>已冻结</translation>
    </message>
</context>
<context>
    <name>SweepForm</name>
    <message>
        <source>New sweep</source>
        <translation>新建扫描</translation>
    </message>
    <message>
        <source>Add a setting</source>
        <translation>添加设置</translation>
    </message>
    <message>
        <source>Varies one more setting or constant.</source>
        <translation>再增加一个要变化的设置或常量。</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>whole grid</source>
        <translation>整个网格</translation>
    </message>
    <message>
        <source> at random</source>
        <translation> 个（随机）</translation>
    </message>
    <message>
        <source>Every combination, or so many drawn at random. Draw at random when several settings make the grid too large.</source>
        <translation>使用所有组合，或随机抽取指定数量。设置较多导致网格过大时，请随机抽取。</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>随机种子数</translation>
    </message>
    <message>
        <source>How often each choice is trained, with another seed each time. Raise it to tell a real effect from luck.</source>
        <translation>每种组合训练的次数，每次使用不同的随机种子。调高可区分真实效果与偶然。</translation>
    </message>
    <message>
        <source>Seconds a run</source>
        <translation>每次运行秒数</translation>
    </message>
    <message>
        <source>as the project</source>
        <translation>与项目相同</translation>
    </message>
    <message>
        <source>The time limit of each run. Lower it for a first, rough look.</source>
        <translation>每次运行的时间限制。初步粗看时可调低。</translation>
    </message>
    <message>
        <source>Start Sweep</source>
        <translation>开始扫描</translation>
    </message>
</context>
<context>
    <name>SweepsPage</name>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>The sweep on show.</source>
        <translation>当前显示的扫描。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Trains the runs of this sweep that have not ended.</source>
        <translation>训练此扫描中尚未结束的运行。</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>A sweep trains the project several times, to show what a setting or the seed does. Choose what to vary on the right, and press Start Sweep.</source>
        <translation>扫描会多次训练项目，以显示某项设置或随机种子的影响。请在右侧选择要变化的内容，然后点击“开始扫描”。</translation>
    </message>
    <message>
        <source>Runs of the sweep</source>
        <translation>扫描中的运行</translation>
    </message>
    <message>
        <source>Double-click a run to see its results.</source>
        <translation>双击某次运行可查看其结果。</translation>
    </message>
    <message>
        <source>Views of the sweep</source>
        <translation>扫描的视图</translation>
    </message>
    <message>
        <source>Metric by setting</source>
        <translation>指标与设置</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>The figure to plot.</source>
        <translation>要绘制的指标。</translation>
    </message>
    <message>
        <source>Log values</source>
        <translation>对数纵轴</translation>
    </message>
    <message>
        <source>Shows small errors as clearly as large ones.</source>
        <translation>让较小的误差与较大的误差同样清晰。</translation>
    </message>
    <message>
        <source>Dots are runs; bars are their mean ± deviation.</source>
        <translation>点表示各次运行；误差棒表示其均值 ± 标准差。</translation>
    </message>
    <message>
        <source>Metric against each setting</source>
        <translation>指标随各项设置的变化</translation>
    </message>
    <message>
        <source>Over seeds</source>
        <translation>按随机种子统计</translation>
    </message>
    <message>
        <source>Means and deviations over the seeds</source>
        <translation>各随机种子间的均值和标准差</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ActivityView</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ArrayList</name>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Sample’s shape</source>
        <translation>样本形状</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Test file</source>
        <translation>测试文件</translation>
    </message>
    <message>
        <source>Add Input…</source>
        <translation>添加输入…</translation>
    </message>
    <message>
        <source>Add Target…</source>
        <translation>添加目标…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Add an array</source>
        <translation>添加数组</translation>
    </message>
    <message>
        <source>Add a Target</source>
        <translation>添加目标</translation>
    </message>
    <message>
        <source>Add an Input</source>
        <translation>添加输入</translation>
    </message>
    <message>
        <source>Remove an array</source>
        <translation>移除数组</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Assistant</name>
    <message>
        <source>Heat</source>
        <translation>传热</translation>
    </message>
    <message>
        <source>Conduction in a solid. Its boundary starts insulated.</source>
        <translation>固体中的热传导。边界初始设为绝热。</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波动</translation>
    </message>
    <message>
        <source>A string, a membrane or sound, from a bump at rest. Its boundary starts fixed.</source>
        <translation>弦、膜或声波，从静止的凸起开始。边界初始设为固定。</translation>
    </message>
    <message>
        <source>Poisson</source>
        <translation>泊松</translation>
    </message>
    <message>
        <source>The potential of a source: electrostatics, seepage, torsion. It starts at 0 on the boundary.</source>
        <translation>源产生的势：静电、渗流、扭转。边界值初始设为 0。</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流动</translation>
    </message>
    <message>
        <source>Incompressible Navier–Stokes flow. Its boundary starts as a wall.</source>
        <translation>不可压缩纳维–斯托克斯流动。边界初始设为壁面。</translation>
    </message>
    <message>
        <source>Elasticity</source>
        <translation>弹性</translation>
    </message>
    <message>
        <source>Small displacements of a solid, in plane stress if it is flat. Its boundary starts free.</source>
        <translation>固体的小位移，二维时按平面应力处理。边界初始设为自由。</translation>
    </message>
    <message>
        <source>ODE</source>
        <translation>常微分方程</translation>
    </message>
    <message>
        <source>Equations in time alone. It starts as a damped oscillator.</source>
        <translation>仅含时间的方程。初始为阻尼振子。</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Equations of your own, from nothing.</source>
        <translation>从零开始编写自己的方程。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Predicts some columns of a CSV table from the others: numbers or classes.</source>
        <translation>根据 CSV 表格的其他列预测某些列：数值或类别。</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Sorts pictures into classes. It needs a folder that holds a folder of pictures for each class.</source>
        <translation>对图片分类。需要一个文件夹，其中每个类别各有一个图片子文件夹。</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>Learns from NumPy or IDX arrays of any shape.</source>
        <translation>从任意形状的 NumPy 或 IDX 数组中学习。</translation>
    </message>
    <message>
        <source>Multi-label</source>
        <translation>多标签</translation>
    </message>
    <message>
        <source>Gives each row any number of labels, out of thousands. It needs sparse text in the format of LIBSVM or the Extreme Classification Repository.</source>
        <translation>从数千个标签中为每行指定任意数量的标签。需要 LIBSVM 或 Extreme Classification Repository 格式的稀疏文本。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Next, click an edge of the shape to choose what holds there.</source>
        <translation>接下来，单击形状的一条边，选择该处的条件。</translation>
    </message>
    <message>
        <source>Next, edit the equations. To find an unknown, drop a table of measurements on the window.</source>
        <translation>接下来，编辑方程。要求解未知量，请将测量数据表拖放到窗口中。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知量</translation>
    </message>
    <message>
        <source>A number. Of an unknown, it is the first guess.</source>
        <translation>一个数。对于未知量，它是初始猜测值。</translation>
    </message>
    <message>
        <source>Has training find it. Tick it if you have measurements instead.</source>
        <translation>通过训练求出该值。若只有测量数据而不知其值，请勾选。</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::BalanceChart</name>
    <message>
        <source>Rows by class or value</source>
        <translation>各类别或数值的行数</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::BlockCommands</name>
    <message>
        <source>Group into a block</source>
        <translation>组合为模块</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>取消组合</translation>
    </message>
    <message>
        <source>Open the block</source>
        <translation>打开模块</translation>
    </message>
    <message>
        <source>Leave the block</source>
        <translation>退出模块</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>冻结</translation>
    </message>
    <message>
        <source>Rename the block…</source>
        <translation>重命名模块…</translation>
    </message>
    <message>
        <source>Delete the block</source>
        <translation>删除模块</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Unfreeze</source>
        <translation>解冻</translation>
    </message>
    <message>
        <source>Ungroup a block</source>
        <translation>取消模块组合</translation>
    </message>
    <message>
        <source>Freeze nodes</source>
        <translation>冻结节点</translation>
    </message>
    <message>
        <source>Unfreeze nodes</source>
        <translation>解冻节点</translation>
    </message>
    <message>
        <source>Rename Block</source>
        <translation>重命名模块</translation>
    </message>
    <message>
        <source>Name of the block:</source>
        <translation>模块名称：</translation>
    </message>
    <message>
        <source>Rename a block</source>
        <translation>重命名模块</translation>
    </message>
    <message>
        <source>Delete a block</source>
        <translation>删除模块</translation>
    </message>
    <message>
        <source>Delete the block &quot;%1&quot;?</source>
        <translation>删除模块 &quot;%1&quot;？</translation>
    </message>
    <message>
        <source>The nodes that use it go too: %1 in all. Undo brings them back.</source>
        <translation>使用它的节点也将被删除，共 %1 个。可通过撤销恢复。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ChoiceValueEditor</name>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ClassifierPage</name>
    <message>
        <source>The sum is over the training rows x, and y is 1 if the row has the label and −1 if not.</source>
        <translation>求和遍历训练行 x；若该行带有此标签，则 y 为 1，否则为 −1。</translation>
    </message>
    <message>
        <source>h(v) is 0 up to 0, v²/2 up to 1, and v − ½ beyond.</source>
        <translation>h(v) 在 v 不大于 0 时为 0，在 0 到 1 之间为 v²/2，大于 1 时为 v − ½。</translation>
    </message>
    <message>
        <source>c is the label&apos;s weight for positive or for negative rows.</source>
        <translation>c 是该标签对正例行或负例行的权重。</translation>
    </message>
    <message>
        <source>A row&apos;s labels are then ranked by their scores w·x.</source>
        <translation>随后按得分 w·x 对每行的标签排序。</translation>
    </message>
    <message>
        <source>Choose a Weighting File…</source>
        <translation>选择加权文件…</translation>
    </message>
    <message>
        <source>Loss and penalty</source>
        <translation>损失与惩罚项</translation>
    </message>
    <message>
        <source>Culling</source>
        <translation>剪枝</translation>
    </message>
    <message>
        <source>Weights of labels</source>
        <translation>标签权重</translation>
    </message>
    <message>
        <source>Choose the Weighting File</source>
        <translation>选择加权文件</translation>
    </message>
    <message>
        <source>Choose the weighting file</source>
        <translation>选择加权文件</translation>
    </message>
    <message>
        <source>Each of the %1 labels gets the %2 weights w that minimise</source>
        <translation>为 %1 个标签各求 %2 个权重 w，使下式最小</translation>
    </message>
    <message>
        <source>Each label gets the weights w that minimise</source>
        <translation>为每个标签求权重 w，使下式最小</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ColumnMapping</name>
    <message>
        <source>First rows of the table</source>
        <translation>表格的前几行</translation>
    </message>
    <message>
        <source>Column of %1</source>
        <translation>%1 对应的列</translation>
    </message>
    <message>
        <source>no column</source>
        <translation>无对应列</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>选择列</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ColumnModel</name>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Input and target</source>
        <translation>输入兼目标</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Change a column’s role</source>
        <translation>更改列的角色</translation>
    </message>
    <message>
        <source>Change the categories</source>
        <translation>更改类别</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Text always names classes.</source>
        <translation>文本始终表示类别。</translation>
    </message>
    <message>
        <source>Whether its numbers are codes for classes, not amounts.</source>
        <translation>其数字是否为类别编码而非数量。</translation>
    </message>
    <message>
        <source>Click to change it. To change several columns at once, select them and use the right button.</source>
        <translation>单击可更改。要同时更改多列，请选中它们并单击右键。</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>不同值</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空值</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ColumnView</name>
    <message>
        <source>Columns and first rows of the table</source>
        <translation>表格的列和前几行</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ConditionList</name>
    <message>
        <source>A condition is an equation that must hold on a domain, such as lap(u) = 1 inside, or u = 0 on the boundary.</source>
        <translation>条件是必须在某区域上成立的方程，例如内部的 lap(u) = 1，或边界上的 u = 0。</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Check a formula…</source>
        <translation>检验公式…</translation>
    </message>
    <message>
        <source>Puts a known solution into every condition.</source>
        <translation>将已知解代入每个条件。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>left = right</source>
        <translation>左边 = 右边</translation>
    </message>
    <message>
        <source>Change the domain</source>
        <translation>更改区域</translation>
    </message>
    <message>
        <source>Remove the condition</source>
        <translation>移除条件</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ConfusionView</name>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>实际</translation>
    </message>
    <message>
        <source>%1: %2 of %3 recognised</source>
        <translation>%1：%3 个中识别出 %2 个</translation>
    </message>
    <message>
        <source>%1 taken for %2: %3 of %4</source>
        <translation>%1 被误判为 %2：%4 个中有 %3 个</translation>
    </message>
    <message>
        <source>%1. Click to enlarge.</source>
        <translation>%1。单击可放大。</translation>
    </message>
    <message>
        <source>Most often, %1</source>
        <translation>最常见的是 %1</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>无误判</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Copying</name>
    <message>
        <source>&amp;Copy Table</source>
        <translation>复制表格(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>复制图片(&amp;C)</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::CurvePlot</name>
    <message>
        <source>loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>unknowns</source>
        <translation>未知量</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>metrics</source>
        <translation>指标</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::CurveView</name>
    <message>
        <source>Losses and unknowns by step</source>
        <translation>损失和未知量随步数的变化</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Metrics by step</source>
        <translation>指标随步数的变化</translation>
    </message>
    <message>
        <source>Accuracy, F1 or R² appear here.</source>
        <translation>准确率、F1 或 R² 将显示在此处。</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::DataInspector</name>
    <message>
        <source>Settings of the data</source>
        <translation>数据设置</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Files and variables</source>
        <translation>文件和变量</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::DataPage</name>
    <message>
        <source>Remove the test file</source>
        <translation>移除测试文件</translation>
    </message>
    <message>
        <source>Choose the data</source>
        <translation>选择数据</translation>
    </message>
    <message>
        <source>Choose the Data</source>
        <translation>选择数据</translation>
    </message>
    <message>
        <source>Choose the Test Data</source>
        <translation>选择测试数据</translation>
    </message>
    <message>
        <source>Choose the test data</source>
        <translation>选择测试数据</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Test folder</source>
        <translation>测试文件夹</translation>
    </message>
    <message>
        <source>Test file</source>
        <translation>测试文件</translation>
    </message>
    <message>
        <source>Choose a CSV or TSV table, with a row of names and then a row for each sample.</source>
        <translation>请选择 CSV 或 TSV 表格：首行为列名，其后每行一个样本。</translation>
    </message>
    <message>
        <source>Choose a folder that holds a folder of images for each class.</source>
        <translation>请选择一个文件夹，其中每个类别各有一个图像子文件夹。</translation>
    </message>
    <message>
        <source>Choose an npy, npz or IDX file, with the samples along its first axis.</source>
        <translation>请选择 npy、npz 或 IDX 文件，样本沿其第一个轴排列。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::DifferenceView</name>
    <message>
        <source>Settings that differ</source>
        <translation>不同的设置</translation>
    </message>
    <message>
        <source>Select two or more runs to see what differs. Ctrl+click adds one.</source>
        <translation>选择两次或更多运行以查看差异。Ctrl+单击可加选。</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>More that are not listed: %1</source>
        <translation>另有 %1 项未列出</translation>
    </message>
    <message>
        <source>These runs have the same settings and data.</source>
        <translation>这些运行的设置和数据相同。</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Document</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::DroppedFiles</name>
    <message>
        <source>Drop one file at a time.</source>
        <translation>每次请只拖放一个文件。</translation>
    </message>
    <message>
        <source>For images, drop the folder that holds a folder for each class.</source>
        <translation>对于图像，请拖放包含各类别子文件夹的文件夹。</translation>
    </message>
    <message>
        <source>Add as &amp;Measurements to Train On</source>
        <translation>添加为训练用的测量数据(&amp;M)</translation>
    </message>
    <message>
        <source>Use as the &amp;Reference for the Error</source>
        <translation>用作计算误差的参考解(&amp;R)</translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation>选择表格</translation>
    </message>
    <message>
        <source>&amp;Replace This Project’s Samples</source>
        <translation>替换此项目的样本(&amp;R)</translation>
    </message>
    <message>
        <source>Start a &amp;New Project on It</source>
        <translation>以此新建项目(&amp;N)</translation>
    </message>
    <message>
        <source>An STL file is a solid.</source>
        <translation>STL 文件表示实体。</translation>
    </message>
    <message>
        <source>Start a problem of equations in three dimensions, and drop it again.</source>
        <translation>请先新建一个三维方程问题，再重新拖放。</translation>
    </message>
    <message>
        <source>Add a shape</source>
        <translation>添加形状</translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <translation>无法读取 %1。</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Add measurements</source>
        <translation>添加测量数据</translation>
    </message>
    <message>
        <source>Replace the samples</source>
        <translation>替换样本</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ErrorsPanel</name>
    <message>
        <source>Field</source>
        <translation>场</translation>
    </message>
    <message>
        <source>Rel. L2</source>
        <translation>相对 L2</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>RMS</source>
        <translation>均方根</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Table to Compare With</source>
        <translation>用于比较的表格</translation>
    </message>
    <message>
        <source>Exact %1</source>
        <translation>%1 的精确解</translation>
    </message>
    <message>
        <source>A known solution. Type it to see the error without training again.</source>
        <translation>已知解。输入后无需重新训练即可查看误差。</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>The true solution is not known. Type a formula or choose a table to see the error.</source>
        <translation>真实解未知。请输入公式或选择表格以查看误差。</translation>
    </message>
    <message>
        <source>Over all of space and time for a formula, and at the rows of a table.</source>
        <translation>公式在整个时空范围内比较，表格在其各行处比较。</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::EvaluationBar</name>
    <message>
        <source>Split:</source>
        <translation>划分：</translation>
    </message>
    <message>
        <source>Evaluate on a File…</source>
        <translation>在文件上评估…</translation>
    </message>
    <message>
        <source>Samples of %1</source>
        <translation>%1 的样本</translation>
    </message>
    <message>
        <source>Samples to Evaluate On</source>
        <translation>用于评估的样本</translation>
    </message>
    <message>
        <source>This split has no rows.</source>
        <translation>此划分中没有行。</translation>
    </message>
    <message>
        <source>Labels of These Features</source>
        <translation>这些特征的标签</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::EvaluationView</name>
    <message>
        <source>The results appear here.</source>
        <translation>结果将显示在此处。</translation>
    </message>
    <message>
        <source>Choose a split or a file to evaluate on.</source>
        <translation>请选择用于评估的划分或文件。</translation>
    </message>
    <message>
        <source>Predicted against actual</source>
        <translation>预测值与实际值对比</translation>
    </message>
    <message>
        <source>%1 predictions are not finite</source>
        <translation>%1 个预测值不是有限值</translation>
    </message>
    <message>
        <source>Exact predictions lie on the dashed line</source>
        <translation>完全准确的预测位于虚线上</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>实际</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Examples</name>
    <message>
        <source>Burgers equation</source>
        <translation>Burgers 方程</translation>
    </message>
    <message>
        <source>A sine wave steepens into a shock. The classic test.</source>
        <translation>正弦波逐渐变陡形成激波。经典测试算例。</translation>
    </message>
    <message>
        <source>Poisson equation</source>
        <translation>泊松方程</translation>
    </message>
    <message>
        <source>A source in a square, with an exact solution.</source>
        <translation>正方形中的源，有精确解。</translation>
    </message>
    <message>
        <source>Damped oscillator</source>
        <translation>阻尼振子</translation>
    </message>
    <message>
        <source>An ordinary differential equation, with two initial values.</source>
        <translation>带两个初值的常微分方程。</translation>
    </message>
    <message>
        <source>Vibrating string</source>
        <translation>弦振动</translation>
    </message>
    <message>
        <source>The wave equation, from a shape at rest.</source>
        <translation>波动方程，从静止的初始形状开始。</translation>
    </message>
    <message>
        <source>Plate with holes</source>
        <translation>带孔板</translation>
    </message>
    <message>
        <source>Steady heat flow in a compound shape.</source>
        <translation>复合形状中的稳态传热。</translation>
    </message>
    <message>
        <source>Heat in a ball</source>
        <translation>球内传热</translation>
    </message>
    <message>
        <source>Three dimensions and time, with a flux on the surface.</source>
        <translation>三维加时间，表面给定通量。</translation>
    </message>
    <message>
        <source>Lid-driven cavity</source>
        <translation>顶盖驱动方腔</translation>
    </message>
    <message>
        <source>Navier–Stokes flow: two velocities and the pressure.</source>
        <translation>纳维–斯托克斯流动：两个速度分量和压力。</translation>
    </message>
    <message>
        <source>Unknown coefficients</source>
        <translation>未知系数</translation>
    </message>
    <message>
        <source>Finds speed and viscosity from noisy measurements.</source>
        <translation>从含噪测量数据中求出速度和黏度。</translation>
    </message>
    <message>
        <source>Advection on a ring</source>
        <translation>环上的平流</translation>
    </message>
    <message>
        <source>A pulse goes around, with exact periodicity.</source>
        <translation>脉冲绕环传播，严格满足周期性。</translation>
    </message>
    <message>
        <source>Vibrating membrane</source>
        <translation>膜振动</translation>
    </message>
    <message>
        <source>The wave equation in two dimensions.</source>
        <translation>二维波动方程。</translation>
    </message>
    <message>
        <source>Sound in a duct</source>
        <translation>管道中的声波</translation>
    </message>
    <message>
        <source>Helmholtz’s equation for a standing wave.</source>
        <translation>驻波的亥姆霍兹方程。</translation>
    </message>
    <message>
        <source>Colliding solitons</source>
        <translation>孤子碰撞</translation>
    </message>
    <message>
        <source>One wave overtakes another in the KdV equation.</source>
        <translation>KdV 方程中一个波追上并超过另一个波。</translation>
    </message>
    <message>
        <source>Wave packet</source>
        <translation>波包</translation>
    </message>
    <message>
        <source>Schrödinger’s equation, as a real and an imaginary field.</source>
        <translation>薛定谔方程，用实部和虚部两个场表示。</translation>
    </message>
    <message>
        <source>Ground state</source>
        <translation>基态</translation>
    </message>
    <message>
        <source>A Schrödinger eigenvalue, with an integral to normalise.</source>
        <translation>薛定谔本征值问题，用积分归一化。</translation>
    </message>
    <message>
        <source>Heat in a rod</source>
        <translation>杆内传热</translation>
    </message>
    <message>
        <source>Fine ripples of temperature fade first.</source>
        <translation>细小的温度起伏最先消退。</translation>
    </message>
    <message>
        <source>Heat in a plate</source>
        <translation>板内传热</translation>
    </message>
    <message>
        <source>Two dimensions and time, with cold and insulated edges.</source>
        <translation>二维加时间，带冷边和绝热边。</translation>
    </message>
    <message>
        <source>Cooling weld</source>
        <translation>焊缝冷却</translation>
    </message>
    <message>
        <source>A steel bar, in millimetres and kelvins.</source>
        <translation>一根钢条，以毫米和开尔文为单位。</translation>
    </message>
    <message>
        <source>Heated cylinder</source>
        <translation>受热圆柱</translation>
    </message>
    <message>
        <source>Steady conduction in a solid, with conditions by face.</source>
        <translation>固体中的稳态导热，按面设定条件。</translation>
    </message>
    <message>
        <source>Half-insulated rod</source>
        <translation>半绝热杆</translation>
    </message>
    <message>
        <source>A piecewise coefficient, written with if().</source>
        <translation>用 if() 写出的分段系数。</translation>
    </message>
    <message>
        <source>Two materials</source>
        <translation>两种材料</translation>
    </message>
    <message>
        <source>An interface joins a core to the shell around it.</source>
        <translation>内核与外壳通过界面相连。</translation>
    </message>
    <message>
        <source>Invasion front</source>
        <translation>入侵前沿</translation>
    </message>
    <message>
        <source>Diffusion and reaction make a travelling wave.</source>
        <translation>扩散与反应形成行波。</translation>
    </message>
    <message>
        <source>Allen–Cahn phases</source>
        <translation>Allen–Cahn 相分离</translation>
    </message>
    <message>
        <source>Two phases separate, with thin walls between them.</source>
        <translation>两相分离，其间形成薄界面。</translation>
    </message>
    <message>
        <source>Charges in a disk</source>
        <translation>圆盘中的电荷</translation>
    </message>
    <message>
        <source>Poisson’s equation inside a curved boundary.</source>
        <translation>曲线边界内的泊松方程。</translation>
    </message>
    <message>
        <source>Sphere in a cloud</source>
        <translation>云中的球</translation>
    </message>
    <message>
        <source>Poisson’s equation in a cube with a cavity.</source>
        <translation>带空腔立方体中的泊松方程。</translation>
    </message>
    <message>
        <source>Re-entrant corner</source>
        <translation>凹角</translation>
    </message>
    <message>
        <source>Laplace’s equation on a polygon, with a singular point.</source>
        <translation>多边形上的拉普拉斯方程，带一个奇点。</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>单摆</translation>
    </message>
    <message>
        <source>Large swings, far beyond the small-angle formula.</source>
        <translation>大幅摆动，远超小角度公式的适用范围。</translation>
    </message>
    <message>
        <source>Van der Pol cycle</source>
        <translation>范德波尔极限环</translation>
    </message>
    <message>
        <source>A limit cycle of slow creeps and fast jumps.</source>
        <translation>缓慢爬行与快速跳跃交替的极限环。</translation>
    </message>
    <message>
        <source>Lorenz system</source>
        <translation>洛伦兹系统</translation>
    </message>
    <message>
        <source>Three coupled equations on a chaotic attractor.</source>
        <translation>混沌吸引子上的三个耦合方程。</translation>
    </message>
    <message>
        <source>Predators and prey</source>
        <translation>捕食者与猎物</translation>
    </message>
    <message>
        <source>The Lotka–Volterra cycle of hares and lynxes.</source>
        <translation>野兔与猞猁的 Lotka–Volterra 循环。</translation>
    </message>
    <message>
        <source>Epidemic</source>
        <translation>传染病</translation>
    </message>
    <message>
        <source>The SIR model, in people and days.</source>
        <translation>SIR 模型，以人和天为单位。</translation>
    </message>
    <message>
        <source>Cantilever</source>
        <translation>悬臂梁</translation>
    </message>
    <message>
        <source>A steel beam bends: fourth order, in SI units.</source>
        <translation>钢梁弯曲：四阶方程，采用国际单位制。</translation>
    </message>
    <message>
        <source>Vibrating beam</source>
        <translation>梁振动</translation>
    </message>
    <message>
        <source>Two bending modes, in metres and seconds.</source>
        <translation>两个弯曲模态，以米和秒为单位。</translation>
    </message>
    <message>
        <source>Bending of a plate</source>
        <translation>板的弯曲</translation>
    </message>
    <message>
        <source>The biharmonic equation for a steel plate.</source>
        <translation>钢板的双调和方程。</translation>
    </message>
    <message>
        <source>Pipe under pressure</source>
        <translation>受压管道</translation>
    </message>
    <message>
        <source>Elasticity, with gigapascals and micrometres.</source>
        <translation>弹性问题，涉及吉帕和微米量级。</translation>
    </message>
    <message>
        <source>Stress around a hole</source>
        <translation>孔边应力</translation>
    </message>
    <message>
        <source>Elasticity in plane stress, with named stresses.</source>
        <translation>平面应力弹性问题，使用命名的应力。</translation>
    </message>
    <message>
        <source>Twisted shaft</source>
        <translation>轴的扭转</translation>
    </message>
    <message>
        <source>An integral over an ellipse gives the twist.</source>
        <translation>由椭圆上的积分求得扭转量。</translation>
    </message>
    <message>
        <source>Stokes cells</source>
        <translation>斯托克斯涡胞</translation>
    </message>
    <message>
        <source>Creeping flow, with periodic conditions and a mean.</source>
        <translation>蠕动流，带周期条件和均值约束。</translation>
    </message>
    <message>
        <source>Kovasznay flow</source>
        <translation>Kovasznay 流</translation>
    </message>
    <message>
        <source>A steady Navier–Stokes wake with an exact solution.</source>
        <translation>有精确解的稳态纳维–斯托克斯尾流。</translation>
    </message>
    <message>
        <source>Taylor–Green flow</source>
        <translation>泰勒–格林流</translation>
    </message>
    <message>
        <source>Unsteady Navier–Stokes flow, periodic both ways.</source>
        <translation>非定常纳维–斯托克斯流动，两个方向均为周期。</translation>
    </message>
    <message>
        <source>Blasius layer</source>
        <translation>布拉修斯边界层</translation>
    </message>
    <message>
        <source>A nonlinear boundary value problem of third order.</source>
        <translation>三阶非线性边值问题。</translation>
    </message>
    <message>
        <source>Any damping</source>
        <translation>任意阻尼</translation>
    </message>
    <message>
        <source>One model for a whole range of damping ratios.</source>
        <translation>一个模型覆盖整个阻尼比范围。</translation>
    </message>
    <message>
        <source>Any Péclet number</source>
        <translation>任意佩克莱数</translation>
    </message>
    <message>
        <source>Advection against diffusion, over Péclet numbers.</source>
        <translation>不同佩克莱数下平流与扩散的竞争。</translation>
    </message>
    <message>
        <source>Pulsating flow</source>
        <translation>脉动流</translation>
    </message>
    <message>
        <source>Womersley flow in a channel, at any frequency.</source>
        <translation>槽道中任意频率的 Womersley 流。</translation>
    </message>
    <message>
        <source>Spring and damper</source>
        <translation>弹簧与阻尼器</translation>
    </message>
    <message>
        <source>Finds stiffness and friction from a noisy record.</source>
        <translation>从含噪记录中求出刚度和摩擦。</translation>
    </message>
    <message>
        <source>Unknown field</source>
        <translation>未知场</translation>
    </message>
    <message>
        <source>Finds a whole function k(x) from temperatures.</source>
        <translation>从温度数据中求出整个函数 k(x)。</translation>
    </message>
    <message>
        <source>Hidden pressure</source>
        <translation>隐藏的压力</translation>
    </message>
    <message>
        <source>Finds viscosity and pressure from a measured flow.</source>
        <translation>从实测流动中求出黏度和压力。</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波动</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>传热</translation>
    </message>
    <message>
        <source>Potentials</source>
        <translation>势场</translation>
    </message>
    <message>
        <source>Dynamics</source>
        <translation>动力学</translation>
    </message>
    <message>
        <source>Solids</source>
        <translation>固体</translation>
    </message>
    <message>
        <source>Fluids</source>
        <translation>流体</translation>
    </message>
    <message>
        <source>Parametric</source>
        <translation>参数化</translation>
    </message>
    <message>
        <source>Inverse</source>
        <translation>反问题</translation>
    </message>
    <message>
        <source>Beam deflections</source>
        <translation>梁的挠度</translation>
    </message>
    <message>
        <source>Regression on a table, with a category and empty cells.</source>
        <translation>表格回归，含类别列和空单元格。</translation>
    </message>
    <message>
        <source>Three spirals</source>
        <translation>三条螺旋线</translation>
    </message>
    <message>
        <source>Classification: which arm does a point belong to?</source>
        <translation>分类：某个点属于哪条旋臂？</translation>
    </message>
    <message>
        <source>Autoencoder of spectra</source>
        <translation>光谱自编码器</translation>
    </message>
    <message>
        <source>Squeezes 48 channels through a code of four numbers.</source>
        <translation>将 48 个通道压缩为四个数的编码。</translation>
    </message>
    <message>
        <source>Reused encoder</source>
        <translation>复用编码器</translation>
    </message>
    <message>
        <source>A trained encoder, frozen, lets a few labels go far.</source>
        <translation>冻结已训练的编码器，少量标签也能取得好效果。</translation>
    </message>
    <message>
        <source>DeepONet</source>
        <translation>DeepONet</translation>
    </message>
    <message>
        <source>Learns an operator: from a function to its integral.</source>
        <translation>学习一个算子：从函数到其积分。</translation>
    </message>
    <message>
        <source>Recurrent loop</source>
        <translation>循环回路</translation>
    </message>
    <message>
        <source>Reads a signal step by step, through a delay node.</source>
        <translation>通过延迟节点逐步读取信号。</translation>
    </message>
    <message>
        <source>Fashion-MNIST, dense</source>
        <translation>Fashion-MNIST，全连接</translation>
    </message>
    <message>
        <source>Sorts pictures of clothes with two dense layers.</source>
        <translation>用两个全连接层对服装图片分类。</translation>
    </message>
    <message>
        <source>Fashion-MNIST, CNN</source>
        <translation>Fashion-MNIST，CNN</translation>
    </message>
    <message>
        <source>Sorts pictures of clothes with two convolutions.</source>
        <translation>用两个卷积层对服装图片分类。</translation>
    </message>
    <message>
        <source>Feedback alignment</source>
        <translation>反馈对齐</translation>
    </message>
    <message>
        <source>Random matrices carry the error, in a drawn backward graph.</source>
        <translation>在绘制的反向图中，用随机矩阵传递误差。</translation>
    </message>
    <message>
        <source>Fashion-MNIST, 4 bits</source>
        <translation>Fashion-MNIST，4 位</translation>
    </message>
    <message>
        <source>Trains with the levels and the noise of an analog chip.</source>
        <translation>按模拟芯片的量化级和噪声进行训练。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Analog</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Tags for documents</source>
        <translation>文档标签</translation>
    </message>
    <message>
        <source>A linear classifier for each of 300 labels, on sparse rows.</source>
        <translation>在稀疏行上为 300 个标签各训练一个线性分类器。</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Families</name>
    <message>
        <source>Insulated</source>
        <translation>绝热</translation>
    </message>
    <message>
        <source>Fixed temperature</source>
        <translation>固定温度</translation>
    </message>
    <message>
        <source>Heat flux inwards</source>
        <translation>流入热通量</translation>
    </message>
    <message>
        <source>Convection</source>
        <translation>对流</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>自由</translation>
    </message>
    <message>
        <source>Absorbing</source>
        <translation>吸收</translation>
    </message>
    <message>
        <source>Driven</source>
        <translation>受激励</translation>
    </message>
    <message>
        <source>Wall, no slip</source>
        <translation>无滑移壁面</translation>
    </message>
    <message>
        <source>Inflow</source>
        <translation>入流</translation>
    </message>
    <message>
        <source>Outflow</source>
        <translation>出流</translation>
    </message>
    <message>
        <source>Moving wall</source>
        <translation>运动壁面</translation>
    </message>
    <message>
        <source>Symmetry, slip</source>
        <translation>对称，滑移</translation>
    </message>
    <message>
        <source>Pulled outwards</source>
        <translation>向外拉伸</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>压力</translation>
    </message>
    <message>
        <source>Roller, symmetry</source>
        <translation>滚动支承，对称</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Long rectangle</source>
        <translation>长矩形</translation>
    </message>
    <message>
        <source>Plate with a hole</source>
        <translation>带孔板</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>圆盘</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>线段</translation>
    </message>
    <message>
        <source>Conductivity</source>
        <translation>导热系数</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>刚度</translation>
    </message>
    <message>
        <source>Wave speed</source>
        <translation>波速</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>阻尼</translation>
    </message>
    <message>
        <source>Kinematic viscosity</source>
        <translation>运动黏度</translation>
    </message>
    <message>
        <source>Poisson’s ratio</source>
        <translation>泊松比</translation>
    </message>
    <message>
        <source>Heat source</source>
        <translation>热源</translation>
    </message>
    <message>
        <source>Heat capacity per volume</source>
        <translation>体积热容</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源</translation>
    </message>
    <message>
        <source>Young’s modulus</source>
        <translation>杨氏模量</translation>
    </message>
    <message>
        <source>Value of %1</source>
        <translation>%1 的值</translation>
    </message>
    <message>
        <source>Flux of %1</source>
        <translation>%1 的通量</translation>
    </message>
    <message>
        <source>Mixed (Robin) for %1</source>
        <translation>%1 的混合（Robin）条件</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::FaultList</name>
    <message>
        <source>Problems</source>
        <translation>问题列表</translation>
    </message>
    <message>
        <source>More that are not listed: %1</source>
        <translation>另有 %1 项未列出</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>没有问题。</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Figures</name>
    <message>
        <source>Save Figure</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>SVG 图形</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>The figure could not be saved.</source>
        <translation>无法保存图表。</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::FileCommands</name>
    <message>
        <source>Choose a trained model…</source>
        <translation>选择已训练模型…</translation>
    </message>
    <message>
        <source>Show which weights match</source>
        <translation>显示哪些权重匹配</translation>
    </message>
    <message>
        <source>Clear the starting weights</source>
        <translation>清除初始权重</translation>
    </message>
    <message>
        <source>What matches</source>
        <translation>匹配情况</translation>
    </message>
    <message>
        <source>Clear weights</source>
        <translation>清除权重</translation>
    </message>
    <message>
        <source>From a project or an exported file…</source>
        <translation>从项目或导出的文件…</translation>
    </message>
    <message>
        <source>From a run&apos;s folder…</source>
        <translation>从运行的文件夹…</translation>
    </message>
    <message>
        <source>Add a trained model</source>
        <translation>添加已训练模型</translation>
    </message>
    <message>
        <source>Load weights by node name</source>
        <translation>按节点名称加载权重</translation>
    </message>
    <message>
        <source>Import an ONNX model…</source>
        <translation>导入 ONNX 模型…</translation>
    </message>
    <message>
        <source>Import ONNX Model</source>
        <translation>导入 ONNX 模型</translation>
    </message>
    <message>
        <source>ONNX models</source>
        <translation>ONNX 模型</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Export the graph as SVG, PNG or DOT…</source>
        <translation>将网络图导出为 SVG、PNG 或 DOT…</translation>
    </message>
    <message>
        <source>Export Graph</source>
        <translation>导出网络图</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>SVG 图形</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>Graphviz graphs</source>
        <translation>Graphviz 图</translation>
    </message>
    <message>
        <source>Choose a Trained Project or Exported Weights</source>
        <translation>选择已训练的项目或导出的权重</translation>
    </message>
    <message>
        <source>Projects and weights</source>
        <translation>项目和权重</translation>
    </message>
    <message>
        <source>Choose a Run&apos;s Folder</source>
        <translation>选择运行的文件夹</translation>
    </message>
    <message>
        <source>Reading the model…</source>
        <translation>正在读取模型…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The model could not be used.</source>
        <translation>无法使用该模型。</translation>
    </message>
    <message>
        <source>Added %1. Connect it, and choose the node that it ends at.</source>
        <translation>已添加 %1。请连接它，并选择其终止节点。</translation>
    </message>
    <message>
        <source>Choose a trained model</source>
        <translation>选择已训练模型</translation>
    </message>
    <message>
        <source>The weights could not be loaded.</source>
        <translation>无法加载权重。</translation>
    </message>
    <message>
        <source>Load weights</source>
        <translation>加载权重</translation>
    </message>
    <message>
        <source>Training will start from %1.</source>
        <translation>训练将从 %1 开始。</translation>
    </message>
    <message>
        <source>Nothing was loaded. Give nodes the ids that they have in the file.</source>
        <translation>未加载任何内容。请将节点的 id 设为与文件中一致。</translation>
    </message>
    <message>
        <source>The weights could not be read.</source>
        <translation>无法读取权重。</translation>
    </message>
    <message>
        <source>The model could not be imported.</source>
        <translation>无法导入模型。</translation>
    </message>
    <message>
        <source>Import an ONNX model</source>
        <translation>导入 ONNX 模型</translation>
    </message>
    <message>
        <source>The model is on the canvas.</source>
        <translation>模型已放到画布上。</translation>
    </message>
    <message>
        <source>The model is on the canvas, and its weights are in %1.</source>
        <translation>模型已放到画布上，其权重位于 %1。</translation>
    </message>
    <message>
        <source>The graph could not be exported.</source>
        <translation>无法导出网络图。</translation>
    </message>
    <message>
        <source>Give the file a name that ends in .svg, .png or .dot.</source>
        <translation>请使用以 .svg、.png 或 .dot 结尾的文件名。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>The file matches %1 of the network&apos;s %2 tensors by name and shape.</source>
        <translation>网络的 %2 个张量中，有 %1 个的名称和形状与文件匹配。</translation>
    </message>
    <message>
        <source>Of another shape in the file, so they start afresh:</source>
        <translation>在文件中形状不同，将重新初始化：</translation>
    </message>
    <message>
        <source>Not in the file, so they start afresh:</source>
        <translation>不在文件中，将重新初始化：</translation>
    </message>
    <message>
        <source>In the file, but at no node of that name:</source>
        <translation>在文件中，但没有同名节点：</translation>
    </message>
    <message>
        <source>Matched:</source>
        <translation>已匹配：</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>以及另外 %1 个</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>尚无</translation>
    </message>
    <message>
        <source>The model takes %1, and gives %2.</source>
        <translation>模型的输入为 %1，输出为 %2。</translation>
    </message>
    <message>
        <source>The problem&apos;s inputs are %1, and its outputs %2.</source>
        <translation>问题的输入为 %1，输出为 %2。</translation>
    </message>
    <message>
        <source>The data are standardised. If the model was trained on them as they are, turn that off on the Data page.</source>
        <translation>数据已标准化。如果模型是用原始数据训练的，请在“数据”页关闭标准化。</translation>
    </message>
    <message>
        <source>There is no network for these weights.</source>
        <translation>没有可使用这些权重的网络。</translation>
    </message>
    <message>
        <source>Draw one, or mend its faults, and drop the file again.</source>
        <translation>请绘制网络或修正其错误，然后重新拖放文件。</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::FormulaDialog</name>
    <message>
        <source>a formula of %1</source>
        <translation>关于 %1 的公式</translation>
    </message>
    <message>
        <source>its true value</source>
        <translation>其真实值</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检验…</translation>
    </message>
    <message>
        <source>Conditions that fail: %1 of %2.</source>
        <translation>%2 个条件中有 %1 个不成立。</translation>
    </message>
    <message>
        <source>Fill in the lines above to check every condition.</source>
        <translation>填写上方各行以检验所有条件。</translation>
    </message>
    <message>
        <source>Every condition holds.</source>
        <translation>所有条件均成立。</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Gallery</name>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Point at an example to read about it. Each opens as a new project, ready to train.</source>
        <translation>将指针移到示例上可查看说明。每个示例都会作为新项目打开，可直接训练。</translation>
    </message>
    <message>
        <source>Needs the package %1.</source>
        <translation>需要软件包 %1。</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::GraphActions</name>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Select the next node</source>
        <translation>选择下一个节点</translation>
    </message>
    <message>
        <source>Select the previous node</source>
        <translation>选择上一个节点</translation>
    </message>
    <message>
        <source>Arrange the nodes</source>
        <translation>排列节点</translation>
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
        <source>Show the whole network</source>
        <translation>显示整个网络</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Cut nodes</source>
        <translation>剪切节点</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Duplicate nodes</source>
        <translation>创建节点副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete from the network</source>
        <translation>从网络中删除</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Paste nodes</source>
        <translation>粘贴节点</translation>
    </message>
    <message>
        <source>Nothing was pasted: %1</source>
        <translation>未粘贴任何内容：%1</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::GraphEditor</name>
    <message>
        <source>Connect nodes</source>
        <translation>连接节点</translation>
    </message>
    <message>
        <source>Reorder inputs</source>
        <translation>调整输入顺序</translation>
    </message>
    <message>
        <source>Rename node</source>
        <translation>重命名节点</translation>
    </message>
    <message>
        <source>Move nodes</source>
        <translation>移动节点</translation>
    </message>
    <message>
        <source>Arrange nodes</source>
        <translation>排列节点</translation>
    </message>
    <message>
        <source>Build a plain network</source>
        <translation>构建普通网络</translation>
    </message>
    <message>
        <source>Start a blank network</source>
        <translation>新建空白网络</translation>
    </message>
    <message>
        <source>Edit the automatic network</source>
        <translation>编辑自动网络</translation>
    </message>
    <message>
        <source>Use the automatic network</source>
        <translation>使用自动网络</translation>
    </message>
    <message>
        <source>The data cannot be read yet, so no shape is known. See the Data page.</source>
        <translation>尚无法读取数据，因此形状未知。请查看“数据”页。</translation>
    </message>
    <message>
        <source>Reading the data…</source>
        <translation>正在读取数据…</translation>
    </message>
    <message>
        <source>The automatic pass trains this network, but cannot be drawn: %1</source>
        <translation>自动反向传播可以训练此网络，但无法绘制：%1</translation>
    </message>
    <message>
        <source>The backward graph cannot be derived: %1</source>
        <translation>无法推导反向图：%1</translation>
    </message>
    <message>
        <source>Allow loops</source>
        <translation>允许循环</translation>
    </message>
    <message>
        <source>Forbid loops</source>
        <translation>禁止循环</translation>
    </message>
    <message>
        <source>Generate the backward graph</source>
        <translation>生成反向图</translation>
    </message>
    <message>
        <source>Derive the backward pass</source>
        <translation>推导反向传播</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::GraphInspector</name>
    <message>
        <source>Remove loose edges</source>
        <translation>移除悬空的边</translation>
    </message>
    <message>
        <source>Delete from the network</source>
        <translation>从网络中删除</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Output shape</source>
        <translation>输出形状</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>边</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选内容</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边</translation>
    </message>
    <message>
        <source>Recorded in step %1, at %2</source>
        <translation>记录于第 %1 步，位于 %2</translation>
    </message>
    <message>
        <source>Recorded in step %1</source>
        <translation>记录于第 %1 步</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>使用次数</translation>
    </message>
    <message>
        <source>Backward graph</source>
        <translation>反向图</translation>
    </message>
    <message>
        <source>Starting weights</source>
        <translation>初始权重</translation>
    </message>
    <message>
        <source>Step %1 had a loss of %2. Click a node to see its input, output and gradient.</source>
        <translation>第 %1 步的损失为 %2。单击节点可查看其输入、输出和梯度。</translation>
    </message>
    <message>
        <source>Frozen weights</source>
        <translation>冻结的权重</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::GraphNodeItem</name>
    <message>
        <source>%1 params</source>
        <translation>%1 个参数</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>已冻结</translation>
    </message>
    <message>
        <source>analog</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::GraphView</name>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Add node: %1</source>
        <translation>添加节点：%1</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::KindButton</name>
    <message>
        <source>Replaces the problem with a blank one of another kind. Undo brings it back.</source>
        <translation>用另一种类型的空白问题替换当前问题。可通过撤销恢复。</translation>
    </message>
    <message>
        <source>Kind: %1</source>
        <translation>类型：%1</translation>
    </message>
    <message>
        <source>Change the kind of problem</source>
        <translation>更改问题类型</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::LabelDataPage</name>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征数</translation>
    </message>
    <message>
        <source>Features in a row</source>
        <translation>每行特征数</translation>
    </message>
    <message>
        <source>Share of non-zeros</source>
        <translation>非零元占比</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签数</translation>
    </message>
    <message>
        <source>Labels of a row</source>
        <translation>每行标签数</translation>
    </message>
    <message>
        <source>Rows without labels</source>
        <translation>无标签的行</translation>
    </message>
    <message>
        <source>Labels without rows</source>
        <translation>无对应行的标签</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>labels, the most frequent first</source>
        <translation>标签（按频次从高到低）</translation>
    </message>
    <message>
        <source>training rows</source>
        <translation>训练行数</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Choose the Data</source>
        <translation>选择数据</translation>
    </message>
    <message>
        <source>Choose the Test Data</source>
        <translation>选择测试数据</translation>
    </message>
    <message>
        <source>Of the Training Rows…</source>
        <translation>用于训练行…</translation>
    </message>
    <message>
        <source>Choose the Dense Features</source>
        <translation>选择稠密特征</translation>
    </message>
    <message>
        <source>Of the Test Rows…</source>
        <translation>用于测试行…</translation>
    </message>
    <message>
        <source>Choose the data</source>
        <translation>选择数据</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Choose a text file with a line for each row: its labels, and then its features, as in

3,17 0:0.5 42:1.2</source>
        <translation>请选择文本文件，每行一条记录：先是标签，然后是特征，例如

3,17 0:0.5 42:1.2</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::LabelResultsView</name>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>nDCG</source>
        <translation>nDCG</translation>
    </message>
    <message>
        <source>PS precision</source>
        <translation>PS 精确率</translation>
    </message>
    <message>
        <source>PS recall</source>
        <translation>PS 召回率</translation>
    </message>
    <message>
        <source>PS nDCG</source>
        <translation>PS nDCG</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>True</source>
        <translation>真实</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>It is not trained.</source>
        <translation>该标签未经训练。</translation>
    </message>
    <message>
        <source>%1 training rows, %2 weights, bias %3</source>
        <translation>%1 个训练行，%2 个权重，偏置 %3</translation>
    </message>
    <message>
        <source>Evaluating…</source>
        <translation>正在评估…</translation>
    </message>
    <message>
        <source>%1. In percent; PS is scored by propensity, so that rare labels count more.</source>
        <translation>%1。以百分比表示；PS 表示按倾向性计分，使稀有标签占更大比重。</translation>
    </message>
    <message>
        <source>Choose a split or a file to evaluate on.</source>
        <translation>请选择用于评估的划分或文件。</translation>
    </message>
    <message>
        <source>Top %1</source>
        <translation>前 %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>It has no labels.</source>
        <translation>该行没有标签。</translation>
    </message>
    <message>
        <source>Its labels: %1</source>
        <translation>其标签：%1</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::LabelTable</name>
    <message>
        <source>%1 dual sweeps, %2 Newton steps</source>
        <translation>%1 次对偶遍历，%2 个牛顿步</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Positive
rows</source>
        <translation>正例
行数</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>Weights
kept</source>
        <translation>保留的
权重</translation>
    </message>
    <message>
        <source>Loss
before</source>
        <translation>初始
损失</translation>
    </message>
    <message>
        <source>Loss
after</source>
        <translation>最终
损失</translation>
    </message>
    <message>
        <source>Gradient
before</source>
        <translation>初始
梯度</translation>
    </message>
    <message>
        <source>Gradient
after</source>
        <translation>最终
梯度</translation>
    </message>
    <message>
        <source>Start
ms</source>
        <translation>初始化
ms</translation>
    </message>
    <message>
        <source>Solve
ms</source>
        <translation>求解
ms</translation>
    </message>
    <message>
        <source>Cull
ms</source>
        <translation>剪枝
ms</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::LabelTrainingPage</name>
    <message>
        <source>Trained labels</source>
        <translation>已训练的标签</translation>
    </message>
    <message>
        <source>positive rows of a label</source>
        <translation>标签的正例行数</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>Start from the Current Run</source>
        <translation>从当前运行开始</translation>
    </message>
    <message>
        <source>Progress bars appear here.</source>
        <translation>进度条将显示在此处。</translation>
    </message>
    <message>
        <source>Makes the next run start from the weights of the one on show. The project must be saved.</source>
        <translation>让下一次运行从当前所显示运行的权重开始。项目必须已保存。</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>Range of labels</source>
        <translation>标签范围</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Start from a run</source>
        <translation>从某次运行开始</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ListValueEditor</name>
    <message>
        <source>Add to %1</source>
        <translation>添加到%1</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>第 %1 项</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Reorder %1</source>
        <translation>调整%1的顺序</translation>
    </message>
    <message>
        <source>Remove from %1</source>
        <translation>从%1中移除</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::LogScatter</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1随%2的变化</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::MainWindow</name>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做%1(&amp;R)</translation>
    </message>
    <message>
        <source>A workbench for training models without code.
Free software under the GNU General Public License, version 3 or later.</source>
        <translation>无需编写代码即可训练模型的工作台。
自由软件，依据 GNU 通用公共许可证第 3 版或更高版本发布。</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题列表</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>问题列表 (%1)</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Queued, in place %1.</source>
        <translation>已加入队列，排在第 %1 位。</translation>
    </message>
    <message>
        <source>The German and Chinese texts are model-translated.</source>
        <translation>德文和中文文本由模型翻译。</translation>
    </message>
    <message>
        <source>A multi-label problem has no network.</source>
        <translation>多标签问题没有网络。</translation>
    </message>
    <message>
        <source>Other runs can be shown once training has ended.</source>
        <translation>训练结束后才能显示其他运行。</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Manual</name>
    <message>
        <source>Page of the manual</source>
        <translation>手册页面</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::MeasurePanel</name>
    <message>
        <source>the whole shape</source>
        <translation>整个形状</translation>
    </message>
    <message>
        <source>the time span</source>
        <translation>整个时间区间</translation>
    </message>
    <message>
        <source>the whole boundary</source>
        <translation>整个边界</translation>
    </message>
    <message>
        <source>domain %1</source>
        <translation>区域 %1</translation>
    </message>
    <message>
        <source>boundary of %1</source>
        <translation>%1 的边界</translation>
    </message>
    <message>
        <source>Integral</source>
        <translation>积分</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>RMS</source>
        <translation>均方根</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Over all %1.</source>
        <translation>涵盖所有 %1。</translation>
    </message>
    <message>
        <source>At %1 = %2.</source>
        <translation>在 %1 = %2 处。</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::MemberTable</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ModelPage</name>
    <message>
        <source>Automatic network</source>
        <translation>自动网络</translation>
    </message>
    <message>
        <source>Your network</source>
        <translation>自定义网络</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 个参数</translation>
    </message>
    <message>
        <source>Mend the marked faults before training.</source>
        <translation>请在训练前修正标出的错误。</translation>
    </message>
    <message>
        <source>Ansatz chooses it to suit the problem.</source>
        <translation>Ansatz 会根据问题选择合适的网络。</translation>
    </message>
    <message>
        <source>%1 parameters, chosen to suit the problem.</source>
        <translation>%1 个参数，根据问题选定。</translation>
    </message>
    <message>
        <source>The automatic network appears here once the project has no faults.
To draw your own now, press Build or Blank.</source>
        <translation>项目没有错误后，自动网络将显示在此处。
要现在自行绘制，请点击“构建”或“空白”。</translation>
    </message>
    <message>
        <source>Drag nodes here from the palette, or press Build.</source>
        <translation>从节点面板将节点拖到此处，或点击“构建”。</translation>
    </message>
    <message>
        <source>The exact conditions are built in after the last node.</source>
        <translation>精确条件内置于最后一个节点之后。</translation>
    </message>
    <message>
        <source>Open a block</source>
        <translation>打开模块</translation>
    </message>
    <message>
        <source>Copies this network into the project, where it no longer follows the problem. Any edit does the same.</source>
        <translation>将此网络复制到项目中，此后它不再随问题变化。任何编辑都有同样效果。</translation>
    </message>
    <message>
        <source>Drops this network and lets Ansatz choose. Undo brings it back.</source>
        <translation>丢弃此网络，改由 Ansatz 选择。可通过撤销恢复。</translation>
    </message>
    <message>
        <source>Automatic backward pass</source>
        <translation>自动反向传播</translation>
    </message>
    <message>
        <source>Your backward graph</source>
        <translation>自定义反向图</translation>
    </message>
    <message>
        <source>It follows the forward graph.</source>
        <translation>它随前向图变化。</translation>
    </message>
    <message>
        <source>It no longer follows the forward graph.</source>
        <translation>它不再随前向图变化。</translation>
    </message>
    <message>
        <source>Generates this backward graph in the project, where you can change it. Any edit does the same.</source>
        <translation>在项目中生成此反向图，以便修改。任何编辑都有同样效果。</translation>
    </message>
    <message>
        <source>Drops this backward graph, and derives the pass from the forward one again. Undo brings it back.</source>
        <translation>丢弃此反向图，重新根据前向图推导反向传播。可通过撤销恢复。</translation>
    </message>
    <message>
        <source>Drag nodes here from the palette.</source>
        <translation>从节点面板将节点拖到此处。</translation>
    </message>
    <message>
        <source>Block &quot;%1&quot;: a change here changes every use of it</source>
        <translation>模块 &quot;%1&quot;：此处的更改会影响所有使用它的地方</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::NamedValueEditor</name>
    <message>
        <source>Add to %1</source>
        <translation>添加到%1</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove from %1</source>
        <translation>从%1中移除</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::NodeForm</name>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Read this input earlier</source>
        <translation>前移此输入</translation>
    </message>
    <message>
        <source>Read this input later</source>
        <translation>后移此输入</translation>
    </message>
    <message>
        <source>Disconnect this input</source>
        <translation>断开此输入</translation>
    </message>
    <message>
        <source>Connect from</source>
        <translation>连接自</translation>
    </message>
    <message>
        <source>Disconnect nodes</source>
        <translation>断开节点</translation>
    </message>
    <message>
        <source>Connect from…</source>
        <translation>连接自…</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::NodePalette</name>
    <message>
        <source>Search the nodes</source>
        <translation>搜索节点</translation>
    </message>
    <message>
        <source>Search nodes</source>
        <translation>搜索节点</translation>
    </message>
    <message>
        <source>Type a name, and press Enter to add that node.</source>
        <translation>输入名称，然后按 Enter 添加该节点。</translation>
    </message>
    <message>
        <source>Types of node</source>
        <translation>节点类型</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>输入输出</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>激活函数</translation>
    </message>
    <message>
        <source>No such node</source>
        <translation>没有此节点</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>This block once more, with weights of its own.</source>
        <translation>再添加一个此模块，使用独立的权重。</translation>
    </message>
    <message>
        <source>A block cannot hold itself.</source>
        <translation>模块不能包含自身。</translation>
    </message>
    <message>
        <source>%1, shared</source>
        <translation>%1（共享）</translation>
    </message>
    <message>
        <source>This block once more, with the same weights as &quot;%1&quot;.</source>
        <translation>再添加一个此模块，与 &quot;%1&quot; 使用相同的权重。</translation>
    </message>
    <message>
        <source>It belongs in the backward graph of a problem on data.</source>
        <translation>它只能用于数据问题的反向图。</translation>
    </message>
    <message>
        <source>It belongs in the forward graph.</source>
        <translation>它只能用于前向图。</translation>
    </message>
    <message>
        <source>It is for problems on data: an equation&apos;s derivatives cannot pass it.</source>
        <translation>它只适用于数据问题：方程的导数无法通过它。</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Images, signals</source>
        <translation>图像、信号</translation>
    </message>
    <message>
        <source>Regularisers</source>
        <translation>正则化</translation>
    </message>
    <message>
        <source>Analog</source>
        <translation>模拟</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::OverlayPlot</name>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::OverlayView</name>
    <message>
        <source>training loss</source>
        <translation>训练损失</translation>
    </message>
    <message>
        <source>validation loss</source>
        <translation>验证损失</translation>
    </message>
    <message>
        <source>loss of %1</source>
        <translation>%1 的损失</translation>
    </message>
    <message>
        <source>Select runs above to see their curves. Ctrl+click adds one.</source>
        <translation>在上方选择运行以查看其曲线。Ctrl+单击可加选。</translation>
    </message>
    <message>
        <source>These runs have logged no steps.</source>
        <translation>这些运行尚未记录任何一步。</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::PackageCommands</name>
    <message>
        <source>Packed projects</source>
        <translation>已打包的项目</translation>
    </message>
    <message>
        <source>Pack the Project</source>
        <translation>打包项目</translation>
    </message>
    <message>
        <source>Runs to pack</source>
        <translation>要打包的运行</translation>
    </message>
    <message>
        <source>Packing…</source>
        <translation>正在打包…</translation>
    </message>
    <message>
        <source>The project could not be packed.</source>
        <translation>无法打包项目。</translation>
    </message>
    <message>
        <source>Unpack a Project</source>
        <translation>解包项目</translation>
    </message>
    <message>
        <source>Unpacking…</source>
        <translation>正在解包…</translation>
    </message>
    <message>
        <source>The project could not be unpacked.</source>
        <translation>无法解包项目。</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ParityPlot</name>
    <message>
        <source>actual %1</source>
        <translation>实际 %1</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Predicted against actual</source>
        <translation>预测值与实际值对比</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::PictureExports</name>
    <message>
        <source>Writing frames…</source>
        <translation>正在写入帧…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The frames could not be written.</source>
        <translation>无法写入帧。</translation>
    </message>
    <message>
        <source>&amp;Figure as PNG, SVG or PDF…</source>
        <translation>图表（PNG、SVG 或 PDF）(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Animation as Frames…</source>
        <translation>动画（帧序列）(&amp;A)…</translation>
    </message>
    <message>
        <source>Name of the Frames</source>
        <translation>帧的名称</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>&amp;Values as CSV…</source>
        <translation>数值（CSV）(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Cut as CSV…</source>
        <translation>截线（CSV）(&amp;C)…</translation>
    </message>
    <message>
        <source>Values as VT&amp;K…</source>
        <translation>数值（VTK）(&amp;K)…</translation>
    </message>
    <message>
        <source>VTK grids</source>
        <translation>VTK 网格</translation>
    </message>
    <message>
        <source>CSV tables</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>Save Values</source>
        <translation>保存数值</translation>
    </message>
    <message>
        <source>Writing values…</source>
        <translation>正在写入数值…</translation>
    </message>
    <message>
        <source>The values could not be written.</source>
        <translation>无法写入数值。</translation>
    </message>
    <message>
        <source>Replace the frames?</source>
        <translation>替换这些帧？</translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::PicturePlot</name>
    <message>
        <source>error of %1</source>
        <translation>%1 的误差</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>参考解</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>精确解</translation>
    </message>
    <message>
        <source>network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>spread of %1</source>
        <translation>%1 的离散度</translation>
    </message>
    <message>
        <source>mean ± deviation</source>
        <translation>均值 ± 标准差</translation>
    </message>
    <message>
        <source>distance along the cut</source>
        <translation>沿截线的距离</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::PlotMenu</name>
    <message>
        <source>&amp;Copy Figure</source>
        <translation>复制图表(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save Figure…</source>
        <translation>保存图表(&amp;S)…</translation>
    </message>
    <message>
        <source>figure</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>绘图</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::PlotPanel</name>
    <message>
        <source>Vector</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>沿 %1</translation>
    </message>
    <message>
        <source>A cut needs two different points, each of two numbers.</source>
        <translation>截线需要两个不同的点，每个点由两个数组成。</translation>
    </message>
    <message>
        <source>An end of the range is a number, or empty.</source>
        <translation>范围的端点须为数字或留空。</translation>
    </message>
    <message>
        <source>Drag across the map to cut it.</source>
        <translation>在云图上拖动以绘制截线。</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Preferences</name>
    <message>
        <source>Theme of the &amp;Desktop</source>
        <translation>跟随桌面主题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>Dar&amp;k Theme</source>
        <translation>深色主题(&amp;K)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
    <message>
        <source>The language has been changed.</source>
        <translation>语言已更改。</translation>
    </message>
    <message>
        <source>Ansatz uses it from its next start.</source>
        <translation>将在下次启动 Ansatz 时生效。</translation>
    </message>
    <message>
        <source>Language of the Desktop</source>
        <translation>跟随桌面语言</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ProblemCanvas</name>
    <message>
        <source>Shape and points</source>
        <translation>形状和点</translation>
    </message>
    <message>
        <source>Start with Variables: choose the dimension of space, or time alone for an ODE.
Then draw the shape, add domains, and type a condition on each.</source>
        <translation>从“变量”开始：选择空间维数；常微分方程则只选时间。
然后绘制形状、添加区域，并为每个区域输入条件。</translation>
    </message>
    <message>
        <source>Place a point</source>
        <translation>放置点</translation>
    </message>
    <message>
        <source>Pick an edge</source>
        <translation>拾取边</translation>
    </message>
    <message>
        <source>Move shape</source>
        <translation>移动形状</translation>
    </message>
    <message>
        <source>Resize shape</source>
        <translation>调整形状大小</translation>
    </message>
    <message>
        <source>Remove a vertex</source>
        <translation>移除顶点</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ProblemInspector</name>
    <message>
        <source>Settings of the selection</source>
        <translation>所选内容的设置</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Named numbers. Each may be a formula of those before it, as 0.01/pi.</source>
        <translation>命名的数值。每个都可以是引用前面常量的公式，如 0.01/pi。</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Coefficients that are further inputs of the network, so that one model covers a range of each.</source>
        <translation>作为网络额外输入的系数，使一个模型能覆盖各系数的一段取值范围。</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>Named expressions for use in conditions, as flux = -k*u_x or k = if(x &lt; 0.5, 1, 10). Each may use those before it.</source>
        <translation>可在条件中使用的命名表达式，如 flux = -k*u_x 或 k = if(x &lt; 0.5, 1, 10)。每个都可以引用前面的定义。</translation>
    </message>
    <message>
        <source>Unknowns</source>
        <translation>未知量</translation>
    </message>
    <message>
        <source>Coefficients that are trained along with the network. They need data, such as a table of measurements.</source>
        <translation>与网络一同训练的系数。它们需要数据，例如测量数据表。</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>A domain is a named set of points on which conditions hold. Press Add domain, or pick edges or place points on the canvas.</source>
        <translation>区域是命名的点集，条件在其上成立。请点击“添加区域”，或在画布上拾取边或放置点。</translation>
    </message>
    <message>
        <source>Exact solution</source>
        <translation>精确解</translation>
    </message>
    <message>
        <source>The error is measured against a formula for each field, or against a table of coordinates and fields. Training sees neither.</source>
        <translation>误差对照各场的公式或包含坐标和场的表格来计算。两者都不参与训练。</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空间</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>None (an ODE)</source>
        <translation>无（常微分方程）</translation>
    </message>
    <message>
        <source>1D</source>
        <translation>一维</translation>
    </message>
    <message>
        <source>2D</source>
        <translation>二维</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>三维</translation>
    </message>
    <message>
        <source>Change the dimension</source>
        <translation>更改维数</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Choose the dimension under Variables, then add a box, a ball or a polygon with the tools above the canvas. An ODE has no shape.</source>
        <translation>在“变量”中选择维数，然后用画布上方的工具添加长方体、球或多边形。常微分方程没有形状。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Change the type of a shape</source>
        <translation>更改形状类型</translation>
    </message>
    <message>
        <source>While it is selected, new shapes are combined with it.</source>
        <translation>选中它时，新形状将与它组合。</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>On</source>
        <translation>位于</translation>
    </message>
    <message>
        <source>Change the kind of a domain</source>
        <translation>更改区域类型</translation>
    </message>
    <message>
        <source>A new name in a condition on this domain, as in u = measured, stands for a column.</source>
        <translation>此区域的条件中出现的新名称（如 u = measured）代表一列。</translation>
    </message>
    <message>
        <source>The canvas shows %1 of its %2 points.</source>
        <translation>画布显示了其 %2 个点中的 %1 个。</translation>
    </message>
    <message>
        <source>At %1 =</source>
        <translation>位于 %1 =</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Parts to pick from</source>
        <translation>可选的部分</translation>
    </message>
    <message>
        <source>Pick a part</source>
        <translation>拾取部分</translation>
    </message>
    <message>
        <source>An interface is where the surfaces of these parts run inside the shape. Its normals point out of them.</source>
        <translation>界面是这些部分的表面位于形状内部之处。其法向指向这些部分的外侧。</translation>
    </message>
    <message>
        <source>With no part picked, it covers them all. A minus sign leaves a part out.</source>
        <translation>未拾取任何部分时涵盖全部。减号表示排除某部分。</translation>
    </message>
    <message>
        <source>With no part picked, it covers them all.</source>
        <translation>未拾取任何部分时涵盖全部。</translation>
    </message>
    <message>
        <source>Change the periodic coordinates</source>
        <translation>更改周期坐标</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ProblemPage</name>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>减去</translation>
    </message>
    <message>
        <source>Intersect</source>
        <translation>相交</translation>
    </message>
    <message>
        <source>Simplex</source>
        <translation>单纯形</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圆柱</translation>
    </message>
    <message>
        <source>Polygon from a table…</source>
        <translation>来自表格的多边形…</translation>
    </message>
    <message>
        <source>Solid from an STL file…</source>
        <translation>来自 STL 文件的实体…</translation>
    </message>
    <message>
        <source>Group a shape</source>
        <translation>组合形状</translation>
    </message>
    <message>
        <source>Add a domain</source>
        <translation>添加区域</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>添加条件</translation>
    </message>
    <message>
        <source>Drag from one corner to the other.</source>
        <translation>从一个角拖到对角。</translation>
    </message>
    <message>
        <source>Drag from the centre to the rim.</source>
        <translation>从中心拖到边缘。</translation>
    </message>
    <message>
        <source>Drag across the box around it.</source>
        <translation>拖出其外接矩形。</translation>
    </message>
    <message>
        <source>Click each corner, then the first one again.</source>
        <translation>依次单击各顶点，最后再单击第一个顶点。</translation>
    </message>
    <message>
        <source>Click an edge to add it to the domain, or to take it out.</source>
        <translation>单击一条边可将其加入或移出区域。</translation>
    </message>
    <message>
        <source>Click to place a point, or to remove one.</source>
        <translation>单击可放置或移除点。</translation>
    </message>
    <message>
        <source>Drag a shape or its handles. Shift gives finer steps.</source>
        <translation>拖动形状或其控制点。按住 Shift 可微调。</translation>
    </message>
    <message>
        <source>Drag to turn the view, scroll to zoom.</source>
        <translation>拖动以旋转视图，滚动以缩放。</translation>
    </message>
    <message>
        <source>Drag to move the view, scroll to zoom.</source>
        <translation>拖动以平移视图，滚动以缩放。</translation>
    </message>
    <message>
        <source>Add a shape</source>
        <translation>添加形状</translation>
    </message>
    <message>
        <source>Choose a solid</source>
        <translation>选择实体</translation>
    </message>
    <message>
        <source>Choose a table of vertices</source>
        <translation>选择顶点表</translation>
    </message>
    <message>
        <source>STL files (*.stl)</source>
        <translation>STL 文件 (*.stl)</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.dat)</source>
        <translation>表格 (*.csv *.tsv *.txt *.dat)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Choose a shape&apos;s file</source>
        <translation>选择形状文件</translation>
    </message>
    <message>
        <source>Remove a domain</source>
        <translation>移除区域</translation>
    </message>
    <message>
        <source>Remove a shape</source>
        <translation>移除形状</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>调整顺序</translation>
    </message>
    <message>
        <source>Click a face to add it to the domain, or to take it out. Shift reaches the one behind.</source>
        <translation>单击一个面可将其加入或移出区域。按住 Shift 可选中后方的面。</translation>
    </message>
    <message>
        <source>Click a face to choose what holds there. Shift reaches the one behind.</source>
        <translation>单击一个面以选择该处的条件。按住 Shift 可选中后方的面。</translation>
    </message>
    <message>
        <source>Click an edge to choose what holds there.</source>
        <translation>单击一条边以选择该处的条件。</translation>
    </message>
    <message>
        <source>Set a boundary condition</source>
        <translation>设置边界条件</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ProblemPanel</name>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation>选择表格</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.dat)</source>
        <translation>表格 (*.csv *.tsv *.txt *.dat)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ProblemTree</name>
    <message>
        <source>Contents of the problem</source>
        <translation>问题的内容</translation>
    </message>
    <message>
        <source>not sampled</source>
        <translation>未采样</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 个点</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 个点</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Unknowns</source>
        <translation>未知量</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Exact solution</source>
        <translation>精确解</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ProgressView</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>%1, %2 left</source>
        <translation>%1，剩余 %2</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ProjectFiles</name>
    <message>
        <source>Ansatz projects</source>
        <translation>Ansatz 项目</translation>
    </message>
    <message>
        <source>The example could not be opened.</source>
        <translation>无法打开示例。</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>无法打开 %1。</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Saving %1 failed.</source>
        <translation>保存 %1 失败。</translation>
    </message>
    <message>
        <source>Training is in progress.</source>
        <translation>训练正在进行。</translation>
    </message>
    <message>
        <source>Stop it? The run keeps its checkpoint, and can be resumed later.</source>
        <translation>要停止吗？运行会保留其检查点，以后可以恢复。</translation>
    </message>
    <message>
        <source>Stop Training</source>
        <translation>停止训练</translation>
    </message>
    <message>
        <source>Save &quot;%1&quot;?</source>
        <translation>保存 &quot;%1&quot;？</translation>
    </message>
    <message>
        <source>It has never been saved. If you discard it, its runs go too.</source>
        <translation>该项目从未保存过。如果放弃，其运行记录也将被删除。</translation>
    </message>
    <message>
        <source>If you do not, your changes are lost.</source>
        <translation>如果不保存，所做的更改将丢失。</translation>
    </message>
    <message>
        <source>New from Data</source>
        <translation>从数据新建</translation>
    </message>
    <message>
        <source>The samples of this example are not installed.</source>
        <translation>此示例的样本尚未安装。</translation>
    </message>
    <message>
        <source>To train it, first install Debian&apos;s package with

sudo apt install %1</source>
        <translation>要训练它，请先用以下命令安装 Debian 软件包：

sudo apt install %1</translation>
    </message>
    <message>
        <source>Runs are waiting in the queue.</source>
        <translation>队列中还有等待的运行。</translation>
    </message>
    <message>
        <source>They are not kept. Drop them?</source>
        <translation>它们不会被保留。要丢弃吗？</translation>
    </message>
    <message>
        <source>Drop the Queue</source>
        <translation>丢弃队列</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 在磁盘上已被更改。</translation>
    </message>
    <message>
        <source>Load it? Undo brings back what is here now.</source>
        <translation>是否加载？撤销可恢复当前内容。</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>找不到 %1。</translation>
    </message>
    <message>
        <source>If it has moved, show where it is now.</source>
        <translation>如果文件已移动，请指出其当前位置。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>定位…</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>定位 %1</translation>
    </message>
    <message>
        <source>Saving replaces those changes. Save As keeps both.</source>
        <translation>保存会覆盖这些更改。另存为可同时保留两者。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::PropertyForm</name>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RecipeText</name>
    <message>
        <source>%1 layers of width %2 for %3(%4)</source>
        <translation>%3(%4) 使用 %1 层，宽度为 %2</translation>
    </message>
    <message>
        <source>%1; %2 parameters in all.</source>
        <translation>%1；共 %2 个参数。</translation>
    </message>
    <message>
        <source>It starts at %1% of that width, and grows when progress stalls.</source>
        <translation>从该宽度的 %1% 开始，进展停滞时再加宽。</translation>
    </message>
    <message>
        <source>%1 is about %2 ± %3</source>
        <translation>%1 约为 %2 ± %3</translation>
    </message>
    <message>
        <source>%1, by a rough first fit.</source>
        <translation>%1，由初步粗略拟合得出。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上 %1 个</translation>
    </message>
    <message>
        <source>%1 at first. They move to where the residual is high, and more are added as needed.</source>
        <translation>起初为 %1。这些点会移向残差较大处，并按需增加。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%2 使用 %1</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>场</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>Controllers</source>
        <translation>控制器</translation>
    </message>
    <message>
        <source>Marching</source>
        <translation>时间推进</translation>
    </message>
    <message>
        <source>Yes: it learns the first %1% of the time span, and goes on from there.</source>
        <translation>是：先学习时间区间的前 %1%，再由此向后推进。</translation>
    </message>
    <message>
        <source>No: the whole time span trains at once.</source>
        <translation>否：整个时间区间同时训练。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间限制</translation>
    </message>
    <message>
        <source>%1 s. The run ends sooner if nothing more is gained.</source>
        <translation>%1 秒。若不再有改进，运行会提前结束。</translation>
    </message>
    <message>
        <source>%1 s.</source>
        <translation>%1 秒。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 for up to %2 epochs</source>
        <translation>%1，最多 %2 轮</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>批</translation>
    </message>
    <message>
        <source>%1 rows each.</source>
        <translation>每批 %1 行。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The weights with the lowest validation loss.</source>
        <translation>验证损失最低的权重。</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RecipeView</name>
    <message>
        <source>Edit these choices</source>
        <translation>编辑这些选择</translation>
    </message>
    <message>
        <source>Automatic choices</source>
        <translation>自动选择</translation>
    </message>
    <message>
        <source>The automatic choices show here once there is no fault.</source>
        <translation>没有错误后，自动选择将显示在此处。</translation>
    </message>
    <message>
        <source>Nothing is left to choose: the project sets it all.</source>
        <translation>无需再做选择：项目已设定全部内容。</translation>
    </message>
    <message>
        <source>Where the project is silent, Ansatz chooses:</source>
        <translation>对于项目未指定的内容，Ansatz 选择：</translation>
    </message>
    <message>
        <source>Edit the automatic choices</source>
        <translation>编辑自动选择</translation>
    </message>
    <message>
        <source>Writes these choices into the project, where you can change them. They then no longer follow the problem.</source>
        <translation>将这些选择写入项目，以便修改。此后它们不再随问题变化。</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RecordingView</name>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>%1 to %2, mean %3</source>
        <translation>%1 至 %2，均值 %3</translation>
    </message>
    <message>
        <source>Not finite: %1</source>
        <translation>非有限值：%1</translation>
    </message>
    <message>
        <source>Nothing was recorded at this node.</source>
        <translation>此节点没有任何记录。</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>The height of a bar is the square root of its count.</source>
        <translation>柱高为其计数的平方根。</translation>
    </message>
    <message>
        <source>Either it is stopped on its way, or no weight before this node needs it.</source>
        <translation>它或是在途中被阻断，或是此节点之前没有权重需要它。</translation>
    </message>
    <message>
        <source>%1: none arrives here</source>
        <translation>%1：未到达此处</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Recovery</name>
    <message>
        <source>Autosave failed: %1</source>
        <translation>自动保存失败：%1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Recover unsaved work?</source>
        <translation>是否恢复未保存的工作？</translation>
    </message>
    <message>
        <source>Ansatz ended before &quot;%1&quot; was saved.</source>
        <translation>Ansatz 在保存 &quot;%1&quot; 之前已退出。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>下次再问</translation>
    </message>
    <message>
        <source>The work could not be recovered.</source>
        <translation>无法恢复该工作。</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ReferenceEditor</name>
    <message>
        <source>its end</source>
        <translation>其末端</translation>
    </message>
    <message>
        <source>its own</source>
        <translation>其自身的</translation>
    </message>
    <message>
        <source>choose…</source>
        <translation>选择…</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RefusalDialog</name>
    <message>
        <source>%1: sampled</source>
        <translation>%1：已采样</translation>
    </message>
    <message>
        <source>%1: sampled (points are given)</source>
        <translation>%1：已采样（点已给定）</translation>
    </message>
    <message>
        <source>%1: not sampled (not in use)</source>
        <translation>%1：未采样（未使用）</translation>
    </message>
    <message>
        <source>%1: not sampled</source>
        <translation>%1：未采样</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Report</name>
    <message>
        <source>%1, on %2</source>
        <translation>%1，在 %2 上</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>definition</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>exact solution</source>
        <translation>精确解</translation>
    </message>
    <message>
        <source>%1 along the cut</source>
        <translation>沿截线的 %1</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>unknowns</source>
        <translation>未知量</translation>
    </message>
    <message>
        <source>%1 by step</source>
        <translation>%1 随步数的变化</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>actual \ predicted</source>
        <translation>实际 \ 预测</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Written by Ansatz %1 on %2.</source>
        <translation>由 Ansatz %1 于 %2 生成。</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>正在生成报告…</translation>
    </message>
    <message>
        <source>The report could not be written.</source>
        <translation>无法写入报告。</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ResultsPage</name>
    <message>
        <source>At the Points of a &amp;Table…</source>
        <translation>在表格中的点上(&amp;T)…</translation>
    </message>
    <message>
        <source>Points to Predict At</source>
        <translation>要预测的点</translation>
    </message>
    <message>
        <source>On the Predict &amp;Split…</source>
        <translation>在预测划分上(&amp;S)…</translation>
    </message>
    <message>
        <source>Training is in progress. Its result appears here.</source>
        <translation>训练正在进行。其结果将显示在此处。</translation>
    </message>
    <message>
        <source>There is no trained model yet. Press Train.</source>
        <translation>尚无已训练的模型。请点击“训练”。</translation>
    </message>
    <message>
        <source>Save Prediction</source>
        <translation>保存预测</translation>
    </message>
    <message>
        <source>CSV tables</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>Samples to Predict For</source>
        <translation>要预测的样本</translation>
    </message>
    <message>
        <source>For One &amp;Image…</source>
        <translation>对单张图像(&amp;I)…</translation>
    </message>
    <message>
        <source>Image to Predict For</source>
        <translation>要预测的图像</translation>
    </message>
    <message>
        <source>For a &amp;Folder of Images…</source>
        <translation>对图像文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>For the Samples of a &amp;File…</source>
        <translation>对文件中的样本(&amp;F)…</translation>
    </message>
    <message>
        <source>Export Model</source>
        <translation>导出模型</translation>
    </message>
    <message>
        <source>The model could not be exported.</source>
        <translation>无法导出模型。</translation>
    </message>
    <message>
        <source>Text files</source>
        <translation>文本文件</translation>
    </message>
    <message>
        <source>Details of the result</source>
        <translation>结果详情</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>绘图</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>&amp;Report as HTML…</source>
        <translation>报告（HTML）(&amp;R)…</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>网页</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RunQueue</name>
    <message>
        <source>The same settings again</source>
        <translation>再次使用相同设置</translation>
    </message>
    <message>
        <source>The project as it was then</source>
        <translation>当时的项目</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RunReport</name>
    <message>
        <source>Figures of the run</source>
        <translation>运行的各项数据</translation>
    </message>
    <message>
        <source>No run yet</source>
        <translation>尚无运行</translation>
    </message>
    <message>
        <source>Tested now</source>
        <translation>本次测试</translation>
    </message>
    <message>
        <source>Validated now</source>
        <translation>本次验证</translation>
    </message>
    <message>
        <source>Unknowns</source>
        <translation>未知量</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Relative residuals</source>
        <translation>相对残差</translation>
    </message>
    <message>
        <source>Each condition&apos;s residual over the size of its terms, on points that the model never trained on.</source>
        <translation>各条件的残差与其各项量级之比，在模型从未训练过的点上计算。</translation>
    </message>
    <message>
        <source>Its figures appear here when a run ends.</source>
        <translation>运行结束后，其各项数据将显示在此处。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RunTable</name>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Trusted</source>
        <translation>可信</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Double-click or press F2 to edit.</source>
        <translation>双击或按 F2 进行编辑。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RunText</name>
    <message>
        <source>Relative L2 error</source>
        <translation>相对 L2 误差</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>最大误差</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>Training run %1…</source>
        <translation>正在训练运行 %1…</translation>
    </message>
    <message>
        <source>Evaluating run %1…</source>
        <translation>正在评估运行 %1…</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>运行 %1：%2</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>R²</source>
        <translation>R²</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Training %1</source>
        <translation>训练%1</translation>
    </message>
    <message>
        <source>Validation %1</source>
        <translation>验证%1</translation>
    </message>
    <message>
        <source>Test %1</source>
        <translation>测试%1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Training on one batch…</source>
        <translation>正在训练一批…</translation>
    </message>
    <message>
        <source>Gradient norm</source>
        <translation>梯度范数</translation>
    </message>
    <message>
        <source>Labels trained</source>
        <translation>已训练的标签数</translation>
    </message>
    <message>
        <source>Labels not converged</source>
        <translation>未收敛的标签数</translation>
    </message>
    <message>
        <source>Weights kept</source>
        <translation>保留的权重数</translation>
    </message>
    <message>
        <source>%1, %2 rows</source>
        <translation>%1，%2 行</translation>
    </message>
    <message>
        <source>Relative residual</source>
        <translation>相对残差</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Unknown %1</source>
        <translation>未知量 %1</translation>
    </message>
    <message>
        <source>Following run %1…</source>
        <translation>正在跟踪运行 %1…</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RunsPage</name>
    <message>
        <source>The selected run is shown under Training and Results.</source>
        <translation>所选运行显示在“训练”和“结果”页中。</translation>
    </message>
    <message>
        <source>Other runs can be shown once training has ended.</source>
        <translation>训练结束后才能显示其他运行。</translation>
    </message>
    <message>
        <source>There is no run yet. Press Train to start one.</source>
        <translation>尚无运行。点击“训练”即可开始。</translation>
    </message>
    <message>
        <source>Save the project to keep its runs.</source>
        <translation>保存项目以保留其运行记录。</translation>
    </message>
    <message>
        <source>Delete run %1?</source>
        <translation>删除运行 %1？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>The run could not be deleted.</source>
        <translation>无法删除该运行。</translation>
    </message>
    <message>
        <source>Run to Merge With</source>
        <translation>要与之合并的运行</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Queue (%1)</source>
        <translation>队列（%1）</translation>
    </message>
    <message>
        <source>The note could not be saved.</source>
        <translation>无法保存备注。</translation>
    </message>
    <message>
        <source>&amp;Restore Its Settings</source>
        <translation>恢复其设置(&amp;R)</translation>
    </message>
    <message>
        <source>Restore a run&apos;s settings</source>
        <translation>恢复运行的设置</translation>
    </message>
    <message>
        <source>The project now has the settings of run %1.</source>
        <translation>项目现已采用运行 %1 的设置。</translation>
    </message>
    <message>
        <source>&amp;Start from Its Weights</source>
        <translation>从其权重开始(&amp;S)</translation>
    </message>
    <message>
        <source>Start from a run</source>
        <translation>从某次运行开始</translation>
    </message>
    <message>
        <source>The next run starts from the weights of run %1.</source>
        <translation>下一次运行将从运行 %1 的权重开始。</translation>
    </message>
    <message>
        <source>The first %1 are compared.</source>
        <translation>仅比较前 %1 个。</translation>
    </message>
    <message>
        <source>Continue the Run</source>
        <translation>继续运行</translation>
    </message>
    <message>
        <source>Train on for at most so many seconds:</source>
        <translation>继续训练的最长秒数：</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Reading the run…</source>
        <translation>正在读取运行…</translation>
    </message>
    <message>
        <source>The run could not be reused.</source>
        <translation>无法复用该运行。</translation>
    </message>
    <message>
        <source>Delete these %1 runs?</source>
        <translation>删除这 %1 个运行？</translation>
    </message>
    <message>
        <source>Weights, history and log are removed for good.</source>
        <translation>权重、历史记录和日志将被永久删除。</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SeriesText</name>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>The loss of %1, before its weight</source>
        <translation>%1 加权前的损失</translation>
    </message>
    <message>
        <source>The mean squared residual of %1, before its weight</source>
        <translation>%1 加权前的均方残差</translation>
    </message>
    <message>
        <source>val. %1</source>
        <translation>验证 %1</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SliceBar</name>
    <message>
        <source>Value of %1</source>
        <translation>%1 的值</translation>
    </message>
    <message>
        <source>Slice at %1</source>
        <translation>%1 切片位置</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play in time</source>
        <translation>按时间播放</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SolutionView</name>
    <message>
        <source>The error needs an exact formula or a reference table.</source>
        <translation>计算误差需要精确解公式或参考表。</translation>
    </message>
    <message>
        <source>The distance from the exact formula.</source>
        <translation>与精确解公式的偏差。</translation>
    </message>
    <message>
        <source>The distance from the reference table, at its points.</source>
        <translation>在参考表各点处与参考值的偏差。</translation>
    </message>
    <message numerus="yes">
        <source>Not finite at %n point(s)</source>
        <translation>
            <numerusform>在 %n 个点处不是有限值</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing lies in this slice</source>
        <translation>此切片中没有内容</translation>
    </message>
    <message>
        <source>Nearest reference points: %1</source>
        <translation>最近的参考点：%1</translation>
    </message>
    <message>
        <source>residual of %1</source>
        <translation>%1 的残差</translation>
    </message>
    <message>
        <source>along %1</source>
        <translation>沿 %1</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SourceFiles</name>
    <message>
        <source>Arrays</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <translation>无法读取 %1。</translation>
    </message>
    <message>
        <source>Sparse rows</source>
        <translation>稀疏行</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SplitView</name>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 has %2 classes, with %3 rows each</source>
        <translation>%1 有 %2 个类别，每类 %3 行</translation>
    </message>
    <message>
        <source>Rows by the value of %1</source>
        <translation>按 %1 的值统计的行数</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::StatusText</name>
    <message>
        <source>Paused.</source>
        <translation>已暂停。</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>Training run %1…</source>
        <translation>正在训练运行 %1…</translation>
    </message>
    <message>
        <source>Training on one batch…</source>
        <translation>正在训练一批…</translation>
    </message>
    <message>
        <source>Evaluating…</source>
        <translation>正在评估…</translation>
    </message>
    <message>
        <source>Reading the run…</source>
        <translation>正在读取运行…</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>正在合并…</translation>
    </message>
    <message>
        <source>Validating…</source>
        <translation>正在验证…</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>Predicting…</source>
        <translation>正在预测…</translation>
    </message>
    <message>
        <source>Run %1 finished at step %2, after %3</source>
        <translation>运行 %1 在第 %2 步完成，用时 %3</translation>
    </message>
    <message>
        <source>Run %1 reached its time limit at step %2, after %3</source>
        <translation>运行 %1 在第 %2 步达到时间上限，用时 %3</translation>
    </message>
    <message>
        <source>Run %1 was stopped at step %2, after %3</source>
        <translation>运行 %1 在第 %2 步被停止，用时 %3</translation>
    </message>
    <message>
        <source>Run %1 failed at step %2, after %3</source>
        <translation>运行 %1 在第 %2 步失败，用时 %3</translation>
    </message>
    <message>
        <source>Run %1 was interrupted, or another program is training it; it had reached step %2, after %3</source>
        <translation>运行 %1 已中断，或正由另一程序训练；已进行到第 %2 步，用时 %3</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>No run yet. Press Train to start one.</source>
        <translation>尚无运行。点击“训练”即可开始。</translation>
    </message>
    <message>
        <source>Run %1, after %2: %3.</source>
        <translation>运行 %1，用时 %2：%3。</translation>
    </message>
    <message>
        <source>Following run %1, which another program trains…</source>
        <translation>正在跟踪由另一程序训练的运行 %1…</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::StepButton</name>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Has warnings</source>
        <translation>有警告</translation>
    </message>
    <message>
        <source>Has faults</source>
        <translation>有错误</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::StepStrip</name>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>扫描</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SummaryDialog</name>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Training changes the parameters. Frozen weights keep their values.</source>
        <translation>训练会改变参数。冻结的权重保持不变。</translation>
    </message>
    <message>
        <source>The network has faults, so shapes and counts may be missing.</source>
        <translation>网络有错误，因此形状和数量可能缺失。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SweepForm</name>
    <message>
        <source>Width of the hidden layers</source>
        <translation>隐藏层宽度</translation>
    </message>
    <message>
        <source>Constant %1</source>
        <translation>常量 %1</translation>
    </message>
    <message>
        <source>Setting to vary</source>
        <translation>要改变的设置</translation>
    </message>
    <message>
        <source>Choose a setting, or type a part of its name.</source>
        <translation>选择一项设置，或输入其名称的一部分。</translation>
    </message>
    <message>
        <source>Setting or constant</source>
        <translation>设置或常量</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>A list such as 8, 16, 32. Or a range: 1..9 has five values, 1..9:3 has three, and 1e-4..1e-2:3:log is spaced by ratio.</source>
        <translation>可以是列表，如 8, 16, 32。也可以是范围：1..9 有五个值，1..9:3 有三个值，1e-4..1e-2:3:log 按等比取值。</translation>
    </message>
    <message>
        <source>Do not vary this</source>
        <translation>不改变此项</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>The seconds are a number above 0, or empty.</source>
        <translation>秒数须为大于 0 的数，或留空。</translation>
    </message>
    <message>
        <source>Runs: %1. They take at most %2.</source>
        <translation>运行数：%1。最多用时 %2。</translation>
    </message>
    <message>
        <source>Runs: %1.</source>
        <translation>运行数：%1。</translation>
    </message>
    <message>
        <source>Mend the project&apos;s faults first.</source>
        <translation>请先修正项目中的错误。</translation>
    </message>
    <message>
        <source>Type the values to try, or raise the seeds.</source>
        <translation>请输入要尝试的值，或增加随机种子数。</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SweepPlot</name>
    <message>
        <source>seed</source>
        <translation>随机种子</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SweepsPage</name>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Training. Runs ended: %1 of %2.</source>
        <translation>正在训练。已结束的运行：%1 / %2。</translation>
    </message>
    <message>
        <source>Runs ended: %1 of %2.</source>
        <translation>已结束的运行：%1 / %2。</translation>
    </message>
    <message>
        <source>Failed: %1. Point at one to see why.</source>
        <translation>失败：%1 个。将指针移到其上可查看原因。</translation>
    </message>
    <message>
        <source>seeds: %1</source>
        <translation>随机种子数：%1</translation>
    </message>
    <message>
        <source>Select a run above for other settings.</source>
        <translation>在上方选择一个运行以查看其他设置。</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>删除 %1？</translation>
    </message>
    <message>
        <source>All its runs are removed for good.</source>
        <translation>其所有运行将被永久删除。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>The sweep could not be deleted.</source>
        <translation>无法删除该扫描。</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::TrainingCommands</name>
    <message>
        <source>Training could not go on.</source>
        <translation>训练无法继续。</translation>
    </message>
    <message>
        <source>The run could not be read.</source>
        <translation>无法读取该运行。</translation>
    </message>
    <message>
        <source>The model could not be evaluated.</source>
        <translation>无法评估模型。</translation>
    </message>
    <message>
        <source>The step could not be taken.</source>
        <translation>无法执行这一步。</translation>
    </message>
    <message>
        <source>Step is for networks on data, which train batch by batch.</source>
        <translation>“单步”仅适用于基于数据、逐批训练的网络。</translation>
    </message>
    <message>
        <source>The runs could not be merged.</source>
        <translation>无法合并这些运行。</translation>
    </message>
    <message>
        <source>The sweep could not go on.</source>
        <translation>扫描无法继续。</translation>
    </message>
    <message>
        <source>Train Anew from Its Weights</source>
        <translation>从其权重重新训练</translation>
    </message>
    <message>
        <source>Reading the run…</source>
        <translation>正在读取运行…</translation>
    </message>
    <message>
        <source>The run could not be reused.</source>
        <translation>无法复用该运行。</translation>
    </message>
    <message>
        <source>Start from a run</source>
        <translation>从某次运行开始</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::TrainingInspector</name>
    <message>
        <source>Training settings</source>
        <translation>训练设置</translation>
    </message>
    <message>
        <source>automatic: %1</source>
        <translation>自动：%1</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::TrainingPage</name>
    <message>
        <source>Choices</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>The bars are off: their refresh rate is 0.</source>
        <translation>进度条已关闭：其刷新间隔为 0。</translation>
    </message>
    <message>
        <source>Progress bars appear here.</source>
        <translation>进度条将显示在此处。</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::TypedValueEditor</name>
    <message>
        <source>One point a line, such as 0.5, 1</source>
        <translation>每行一个点，例如 0.5, 1</translation>
    </message>
    <message>
        <source>Not applied: %1</source>
        <translation>未应用：%1</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ValueEditor</name>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>the checkpoint&apos;s &quot;%1&quot; has %2 values, but this run needs %3</source>
        <translation>检查点中的 &quot;%1&quot; 有 %2 个值，但此运行需要 %3 个</translation>
    </message>
    <message>
        <source>the checkpoint has no &quot;%1&quot;</source>
        <translation>检查点中没有 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>column %1: %2</source>
        <translation>第 %1 列：%2</translation>
    </message>
    <message>
        <source>%1, column %2: %3</source>
        <translation>%1，第 %2 列：%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>应为 true 或 false</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>应为整数</translation>
    </message>
    <message>
        <source>the number is too large</source>
        <translation>数值过大</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation>应为数字</translation>
    </message>
    <message>
        <source>expected a number, or a formula in quotes</source>
        <translation>应为数字，或带引号的公式</translation>
    </message>
    <message>
        <source>expected a text in quotes</source>
        <translation>应为带引号的文本</translation>
    </message>
    <message>
        <source>expected a list in [ ]</source>
        <translation>应为用 [ ] 括起的列表</translation>
    </message>
    <message>
        <source>expected keys and values in { }</source>
        <translation>应为用 { } 括起的键和值</translation>
    </message>
    <message>
        <source>expected one of: %1</source>
        <translation>应为以下之一：%1</translation>
    </message>
    <message>
        <source>unknown choice &quot;%1&quot;; did you mean &quot;%2&quot;? The choices are %3</source>
        <translation>未知选项 &quot;%1&quot;；是否指 &quot;%2&quot;？可选项有 %3</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; the nearest known key is &quot;%2&quot;</source>
        <translation>未知的键 &quot;%1&quot;；最接近的已知键是 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation>缺少键 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>must be a finite number</source>
        <translation>必须是有限数</translation>
    </message>
    <message>
        <source>must be greater than %1, but is %2</source>
        <translation>必须大于 %1，但实际为 %2</translation>
    </message>
    <message>
        <source>must be at least %1, but is %2</source>
        <translation>不得小于 %1，但实际为 %2</translation>
    </message>
    <message>
        <source>must be less than %1, but is %2</source>
        <translation>必须小于 %1，但实际为 %2</translation>
    </message>
    <message>
        <source>must be at most %1, but is %2</source>
        <translation>不得大于 %1，但实际为 %2</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>the shares sum to %1 (train %2, test %3, validation %4, predict %5), but may sum to at most 1</source>
        <translation>各比例之和为 %1（训练 %2，测试 %3，验证 %4，预测 %5），但总和不得超过 1</translation>
    </message>
    <message>
        <source>a share of 0 leaves nothing to train on</source>
        <translation>比例为 0 时没有可供训练的内容</translation>
    </message>
    <message>
        <source>this number is out of range; keep its size between 1e-308 and 1e308</source>
        <translation>此数超出范围；其绝对值应在 1e-308 到 1e308 之间</translation>
    </message>
    <message>
        <source>the text is longer than the limit of %1 bytes</source>
        <translation>文本长度超过 %1 字节的上限</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in several ways with the coordinates %2; write it with d(%3, ...)</source>
        <translation>在坐标为 %2 时，&quot;%1&quot; 有多种解读；请用 d(%3, ...) 表示</translation>
    </message>
    <message>
        <source>%1 needs a normal, which only a boundary domain has</source>
        <translation>%1 需要法向量，而只有边界区域才有法向量</translation>
    </message>
    <message>
        <source>there is no %1 in this space; the normal&apos;s components are %2</source>
        <translation>此空间中没有 %1；法向量的分量为 %2</translation>
    </message>
    <message>
        <source>there may be at most %1 coordinates</source>
        <translation>最多只能有 %1 个坐标</translation>
    </message>
    <message>
        <source>the equation is empty; write it as left = right</source>
        <translation>方程为空；请写成“左边 = 右边”的形式</translation>
    </message>
    <message>
        <source>the equation has no &quot;=&quot;; write it as left = right, or add &quot;= 0&quot;</source>
        <translation>方程中没有 &quot;=&quot;；请写成“左边 = 右边”的形式，或加上 &quot;= 0&quot;</translation>
    </message>
    <message>
        <source>the formula is empty; write a number or an expression</source>
        <translation>公式为空；请写一个数或表达式</translation>
    </message>
    <message>
        <source>this part is not a finite real number; check its values</source>
        <translation>这一部分不是有限实数；请检查其取值</translation>
    </message>
    <message>
        <source>this part is not finite, because it divides by zero</source>
        <translation>这一部分除以了零，因此不是有限值</translation>
    </message>
    <message>
        <source>brackets, signs and powers are nested more than %1 deep</source>
        <translation>括号、正负号和幂的嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>a value is missing after &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 之后缺少值</translation>
    </message>
    <message>
        <source>a value is missing before &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 之前缺少值</translation>
    </message>
    <message>
        <source>this bracket is not closed; add &quot;)&quot;</source>
        <translation>此括号未闭合；请添加 &quot;)&quot;</translation>
    </message>
    <message>
        <source>numbers take a decimal point, not a comma: write 0.5</source>
        <translation>小数应使用小数点而非逗号：请写成 0.5</translation>
    </message>
    <message>
        <source>a comma can only part the arguments of a function</source>
        <translation>逗号只能用于分隔函数的参数</translation>
    </message>
    <message>
        <source>this bracket closes nothing; remove it, or add &quot;(&quot;</source>
        <translation>此括号没有对应的左括号；请将其删除，或添加 &quot;(&quot;</translation>
    </message>
    <message>
        <source>this is a second &quot;=&quot;; write one equation per condition</source>
        <translation>这是第二个 &quot;=&quot;；每个条件只能写一个方程</translation>
    </message>
    <message>
        <source>a formula has no &quot;=&quot;; write only the value</source>
        <translation>公式中不能有 &quot;=&quot;；只写值即可</translation>
    </message>
    <message>
        <source>an operator is missing; to multiply, write %1*%2</source>
        <translation>缺少运算符；如需相乘，请写 %1*%2</translation>
    </message>
    <message>
        <source>%1 is a function; write %1(...)</source>
        <translation>%1 是函数；请写 %1(...)</translation>
    </message>
    <message>
        <source>the declared name &quot;%1&quot; hides the function; rename it, or write %1*(...) to multiply</source>
        <translation>声明的名称 &quot;%1&quot; 遮蔽了同名函数；请重命名，如需相乘则写 %1*(...)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a function; write it without arguments, or write %1*(...) to multiply</source>
        <translation>&quot;%1&quot; 不是函数；请去掉参数，如需相乘则写 %1*(...)</translation>
    </message>
    <message>
        <source>unknown function &quot;%1&quot;; the nearest known one is &quot;%2&quot;</source>
        <translation>未知函数 &quot;%1&quot;；最接近的已知函数是 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 takes one argument, not %2</source>
        <translation>%1 接受一个参数，而不是 %2 个</translation>
    </message>
    <message>
        <source>%1 takes two arguments, not %2</source>
        <translation>%1 接受两个参数，而不是 %2 个</translation>
    </message>
    <message>
        <source>write d(expression, coordinate), nested for a higher order; the coordinates are %1</source>
        <translation>请写成 d(表达式, 坐标)，高阶导数可嵌套书写；坐标有 %1</translation>
    </message>
    <message>
        <source>lap() sums over the coordinates of space, and there are none</source>
        <translation>lap() 对空间坐标求和，但目前没有空间坐标</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; is known only at the table&apos;s points, so it has no derivative; give that as another column</source>
        <translation>列 &quot;%1&quot; 仅在表格的各点处已知，因此没有导数；请将导数作为另一列给出</translation>
    </message>
    <message>
        <source>the normal has no derivative; move it outside, as in nx*dn(u_x) + ny*dn(u_y)</source>
        <translation>法向量没有导数；请将其移到外面，如 nx*dn(u_x) + ny*dn(u_y)</translation>
    </message>
    <message>
        <source>the equations and their derivatives need more than %1 operations; simplify them, or add fields for their parts</source>
        <translation>方程及其导数需要超过 %1 次运算；请简化，或为其中各部分添加场</translation>
    </message>
    <message>
        <source>a shape may have %1 primitives with %2 faces in all; simplify it</source>
        <translation>一个形状最多可有 %1 个基本形状，总共 %2 个面；请简化</translation>
    </message>
    <message>
        <source>shapes may be nested %1 deep; list more of them in one compound</source>
        <translation>形状最多可嵌套 %1 层；请在同一个组合中列出更多形状</translation>
    </message>
    <message>
        <source>there is nothing to combine; add a shape</source>
        <translation>没有可组合的内容；请添加形状</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is used twice; rename one of them</source>
        <translation>名称 &quot;%1&quot; 使用了两次；请重命名其中一个</translation>
    </message>
    <message>
        <source>a size of %1 is lost in rounding beside coordinates up to %2; move the origin nearer, or change the unit of length</source>
        <translation>坐标最大达 %2，尺寸 %1 会因舍入而丢失；请将原点移近，或更改长度单位</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>One value per coordinate.</source>
        <translation>每个坐标一个值。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>The distance from the centre to the boundary.</source>
        <translation>从中心到边界的距离。</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>An interval, a disk or a solid sphere.</source>
        <translation>区间、圆盘或实心球。</translation>
    </message>
    <message>
        <source>must be greater than 0 and at most %1, but is %2</source>
        <translation>必须大于 0 且不大于 %1，但实际为 %2</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>The least value of each coordinate.</source>
        <translation>各坐标的最小值。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>The greatest value of each coordinate.</source>
        <translation>各坐标的最大值。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>长方体</translation>
    </message>
    <message>
        <source>An interval, a rectangle or a cuboid.</source>
        <translation>区间、矩形或长方体。</translation>
    </message>
    <message>
        <source>%1 must end above its start, but runs from %2 to %3</source>
        <translation>%1 的终点必须大于起点，但实际为从 %2 到 %3</translation>
    </message>
    <message>
        <source>a shape needs 1, 2 or 3 coordinates of space, but there are %1</source>
        <translation>形状需要 1、2 或 3 个空间坐标，但现有 %1 个</translation>
    </message>
    <message>
        <source>nothing is left of the shape; a difference must leave some of its first shape, and the shapes of an intersection must overlap</source>
        <translation>形状为空；差集必须保留第一个形状的一部分，交集中的各形状必须有重叠</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>The corners in order, either way round. Edge 1 starts at the first.</source>
        <translation>依次列出各顶点，顺时针或逆时针均可。第 1 条边始于第一个顶点。</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>A plane shape with straight edges.</source>
        <translation>由直边围成的平面形状。</translation>
    </message>
    <message>
        <source>a polygon needs two coordinates, but there are %1; use a box or ball</source>
        <translation>多边形需要两个坐标，但现有 %1 个；请使用长方体或球</translation>
    </message>
    <message>
        <source>a polygon may have %1 vertices, but this has %2; simplify it</source>
        <translation>多边形最多可有 %1 个顶点，但此多边形有 %2 个；请简化</translation>
    </message>
    <message>
        <source>a polygon needs at least three different vertices</source>
        <translation>多边形至少需要三个不同的顶点</translation>
    </message>
    <message>
        <source>edges %1 and %2 cross or touch; list the vertices in order around the polygon, and make holes with a difference</source>
        <translation>边 %1 与边 %2 相交或接触；请沿多边形依次列出顶点，并用差集来开孔</translation>
    </message>
    <message>
        <source>the region is empty, or too thin to find; check its parts and its slice</source>
        <translation>区域为空，或太薄而无法找到；请检查其各部分和切片</translation>
    </message>
    <message>
        <source>the number of points must be from 1 to %1, but is %2</source>
        <translation>点数必须在 1 到 %1 之间，但实际为 %2</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>The sampler and the count are chosen when training starts.</source>
        <translation>采样器和点数在训练开始时选定。</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>An even lattice. Resampling gives the same points.</source>
        <translation>均匀的点阵。重采样得到的点不变。</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Independent points, with the gaps that chance leaves.</source>
        <translation>相互独立的点，会随机留下空隙。</translation>
    </message>
    <message>
        <source>Latin hypercube</source>
        <translation>拉丁超立方</translation>
    </message>
    <message>
        <source>Random points, one in each of as many equal strips of every coordinate.</source>
        <translation>随机点：每个坐标按点数等分，每一份中各有一个点。</translation>
    </message>
    <message>
        <source>Sobol</source>
        <translation>Sobol</translation>
    </message>
    <message>
        <source>A sequence that fills space evenly, best with a power of two of points.</source>
        <translation>均匀填充空间的序列，点数为 2 的幂时效果最佳。</translation>
    </message>
    <message>
        <source>Halton</source>
        <translation>Halton</translation>
    </message>
    <message>
        <source>A sequence that fills space evenly at any count.</source>
        <translation>在任意点数下都能均匀填充空间的序列。</translation>
    </message>
    <message>
        <source>Chebyshev</source>
        <translation>切比雪夫</translation>
    </message>
    <message>
        <source>A lattice that is denser towards the ends of each coordinate.</source>
        <translation>越靠近各坐标两端越密的点阵。</translation>
    </message>
    <message>
        <source>Union</source>
        <translation>并集</translation>
    </message>
    <message>
        <source>What lies in any of its shapes.</source>
        <translation>位于其中任一形状内的部分。</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差集</translation>
    </message>
    <message>
        <source>The first shape, less all the others.</source>
        <translation>第一个形状减去其余所有形状。</translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation>交集</translation>
    </message>
    <message>
        <source>What lies in all of its shapes.</source>
        <translation>同时位于其中所有形状内的部分。</translation>
    </message>
    <message>
        <source>needs one number for each coordinate (%1), but has %2</source>
        <translation>每个坐标（%1）各需一个数，但现有 %2 个</translation>
    </message>
    <message>
        <source>%1 is beyond the limit of %2; choose a larger unit of length</source>
        <translation>%1 超出上限 %2；请选择更大的长度单位</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>the region is too thin to fill with points; thicken it, or list the points</source>
        <translation>区域太薄，无法布点；请将其加厚，或直接列出各点</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in the list already</source>
        <translation>&quot;%1&quot; 已在列表中</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in two ways; write thousands without a separator, and decimals with a point</source>
        <translation>&quot;%1&quot; 有两种解读；请勿使用千位分隔符，小数请用小数点</translation>
    </message>
    <message>
        <source>a number is needed</source>
        <translation>需要一个数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number like 2, 0.5 or 1e-3</source>
        <translation>&quot;%1&quot; 不是形如 2、0.5 或 1e-3 的数</translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation>无法写入文件：%1</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is given twice; remove one</source>
        <translation>键 &quot;%1&quot; 出现了两次；请删除一个</translation>
    </message>
    <message>
        <source>the number %1 is too large</source>
        <translation>数值 %1 过大</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>这不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>lists and objects are nested more than %1 deep</source>
        <translation>列表和对象的嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>the file is damaged, cut short or not a safetensors file</source>
        <translation>文件已损坏、不完整，或不是 safetensors 文件</translation>
    </message>
    <message>
        <source>the tensor &quot;%1&quot; has the type %2; only F32 and F64 are read</source>
        <translation>张量 &quot;%1&quot; 的类型为 %2；只能读取 F32 和 F64</translation>
    </message>
    <message>
        <source>Tanh</source>
        <translation>Tanh</translation>
    </message>
    <message>
        <source>The hyperbolic tangent of each feature: smooth, and the usual choice for differential equations.</source>
        <translation>对每个特征取双曲正切：光滑，是求解微分方程的常用选择。</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>正弦</translation>
    </message>
    <message>
        <source>The sine of each feature. It suits solutions that oscillate.</source>
        <translation>对每个特征取正弦。适合振荡的解。</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>Sigmoid</translation>
    </message>
    <message>
        <source>1 / (1 + exp(-x)) of each feature: a smooth step from 0 to 1.</source>
        <translation>对每个特征计算 1 / (1 + exp(-x))：从 0 到 1 的光滑阶跃。</translation>
    </message>
    <message>
        <source>SiLU</source>
        <translation>SiLU</translation>
    </message>
    <message>
        <source>x / (1 + exp(-x)) of each feature, also called swish: a smooth ramp.</source>
        <translation>对每个特征计算 x / (1 + exp(-x))，又称 swish：光滑的斜坡函数。</translation>
    </message>
    <message>
        <source>GELU</source>
        <translation>GELU</translation>
    </message>
    <message>
        <source>Each feature x times the normal distribution function at x: a smooth ramp.</source>
        <translation>每个特征 x 乘以正态分布函数在 x 处的值：光滑的斜坡函数。</translation>
    </message>
    <message>
        <source>Softplus</source>
        <translation>Softplus</translation>
    </message>
    <message>
        <source>log(1 + exp(x)) of each feature. Put it last to keep a field positive.</source>
        <translation>对每个特征计算 log(1 + exp(x))。放在最后可使场保持为正。</translation>
    </message>
    <message>
        <source>ReLU</source>
        <translation>ReLU</translation>
    </message>
    <message>
        <source>max(0, x) of each feature. Its second derivative is zero, so it does not suit equations of second or higher order.</source>
        <translation>对每个特征计算 max(0, x)。其二阶导数为零，因此不适合二阶及更高阶的方程。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>its output would be %1 wide, and the limit is %2; use fewer features</source>
        <translation>其输出宽度将为 %1，而上限为 %2；请减少特征数</translation>
    </message>
    <message>
        <source>here the network passes the limit of %1 features in all; use fewer or narrower nodes</source>
        <translation>网络在此处超出了特征总数上限 %1；请减少节点或缩小其宽度</translation>
    </message>
    <message>
        <source>here the network passes the limit of %1 weights; use fewer or narrower layers</source>
        <translation>网络在此处超出了权重数上限 %1；请减少层数或缩小其宽度</translation>
    </message>
    <message>
        <source>The id of the node that gives.</source>
        <translation>源节点的 ID。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>The id of the node that takes.</source>
        <translation>目标节点的 ID。</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>The layers and operations of the network, in any order.</source>
        <translation>网络的各层和运算，顺序不限。</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边</translation>
    </message>
    <message>
        <source>The connections between nodes. A node with several inputs reads them in this order.</source>
        <translation>节点之间的连接。有多个输入的节点按此顺序读取输入。</translation>
    </message>
    <message>
        <source>there is no input node; add one</source>
        <translation>没有输入节点；请添加一个</translation>
    </message>
    <message>
        <source>there is no output node; add one</source>
        <translation>没有输出节点；请添加一个</translation>
    </message>
    <message>
        <source>the id is empty; give the node a name</source>
        <translation>ID 为空；请为节点命名</translation>
    </message>
    <message>
        <source>another node is also called &quot;%1&quot;; rename one of them</source>
        <translation>另一个节点也名为 &quot;%1&quot;；请重命名其中一个</translation>
    </message>
    <message>
        <source>a position is two numbers, x and y; this one is ignored</source>
        <translation>位置应为 x 和 y 两个数；已忽略此位置</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is connected to &quot;%2&quot; twice; remove one edge, or pass it through a scale node</source>
        <translation>&quot;%1&quot; 与 &quot;%2&quot; 连接了两次；请删除一条边，或让它经过一个缩放节点</translation>
    </message>
    <message>
        <source>there is no node &quot;%1&quot;; correct the id, or remove this edge</source>
        <translation>没有节点 &quot;%1&quot;；请更正 ID，或删除这条边</translation>
    </message>
    <message>
        <source>no output node gives the field &quot;%1&quot;; list it here, or add an output node for it</source>
        <translation>没有输出节点给出场 &quot;%1&quot;；请在此处列出它，或为它添加输出节点</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already gives the field &quot;%2&quot;; list each field in one output node only</source>
        <translation>&quot;%1&quot; 已给出场 &quot;%2&quot;；每个场只能列在一个输出节点中</translation>
    </message>
    <message>
        <source>it leads to no output, so it is left out of the network; connect it or remove it</source>
        <translation>它不通向任何输出，因此未计入网络；请连接或删除它</translation>
    </message>
    <message>
        <source>the network has no weights to train; add a dense node</source>
        <translation>网络没有可训练的权重；请添加全连接节点</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed twice; remove one</source>
        <translation>&quot;%1&quot; 列出了两次；请删除一个</translation>
    </message>
    <message>
        <source>there are %1 numbers for an input of width %2; give one number, or one for each feature</source>
        <translation>输入宽度为 %2，却给出了 %1 个数；请只给一个数，或每个特征各给一个</translation>
    </message>
    <message>
        <source>its inputs are %1 and %2 wide; make them equally wide, or one of them 1 wide</source>
        <translation>其输入宽度分别为 %1 和 %2；请使二者等宽，或使其中一个宽度为 1</translation>
    </message>
    <message>
        <source>the problem has no coordinates yet; give it a space or a time</source>
        <translation>问题还没有坐标；请为它设定空间或时间</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a coordinate; the coordinates are %2</source>
        <translation>&quot;%1&quot; 不是坐标；坐标有 %2</translation>
    </message>
    <message>
        <source>the problem has no fields yet; name at least one</source>
        <translation>问题还没有场；请至少指定一个</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a field; the fields are %2</source>
        <translation>&quot;%1&quot; 不是场；场有 %2</translation>
    </message>
    <message>
        <source>its input is %1 wide, but must be %2 wide to give %3; put a dense node with units = %2 before it</source>
        <translation>其输入宽度为 %1，但要给出 %3，宽度须为 %2；请在它前面放一个 units = %2 的全连接节点</translation>
    </message>
    <message>
        <source>there are %1 parts, and the limit is %2; split in two steps</source>
        <translation>共有 %1 个部分，而上限为 %2；请分两步拆分</translation>
    </message>
    <message>
        <source>the sizes add up to %1, but the input is %2 wide; make them add up to %2</source>
        <translation>各大小之和为 %1，但输入宽度为 %2；请使其总和为 %2</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The node&apos;s own name. Edges refer to it, and its weights are named after it.</source>
        <translation>节点自身的名称。边通过它引用节点，节点的权重也以它命名。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Its x and y on the canvas. Without them it is placed automatically.</source>
        <translation>节点在画布上的 x 和 y。未指定时自动放置。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>The size of a step. Lower it if the loss jumps about or becomes NaN; raise it if the loss falls steadily but slowly.</source>
        <translation>每一步的大小。若损失剧烈波动或变为 NaN，请调低；若损失下降平稳但缓慢，请调高。</translation>
    </message>
    <message>
        <source>Beta 1</source>
        <translation>Beta 1</translation>
    </message>
    <message>
        <source>Beta 2</source>
        <translation>Beta 2</translation>
    </message>
    <message>
        <source>How much of the running mean of the squared gradient a step keeps. Try 0.99 if the loss has sudden spikes.</source>
        <translation>每一步保留梯度平方滑动平均值的比例。若损失突然出现尖峰，可尝试 0.99。</translation>
    </message>
    <message>
        <source>Epsilon</source>
        <translation>Epsilon</translation>
    </message>
    <message>
        <source>the gradient is zero</source>
        <translation>梯度为零</translation>
    </message>
    <message>
        <source>no step lowers the loss at this precision</source>
        <translation>在此精度下，任何一步都无法再降低损失</translation>
    </message>
    <message>
        <source>Warm-up steps</source>
        <translation>预热步数</translation>
    </message>
    <message>
        <source>Final factor</source>
        <translation>最终系数</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>恒定</translation>
    </message>
    <message>
        <source>The rate stays as it is.</source>
        <translation>学习率保持不变。</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>The rate falls along half a cosine over the stage&apos;s budget.</source>
        <translation>学习率在本阶段的预算内沿半个余弦周期下降。</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>The rate falls by equal ratios over the stage&apos;s budget.</source>
        <translation>学习率在本阶段的预算内按等比下降。</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>The rate drops at fixed intervals.</source>
        <translation>学习率每隔固定间隔下降一次。</translation>
    </message>
    <message>
        <source>What equations call time, as in u_t.</source>
        <translation>时间在方程中的名称，如 u_t。</translation>
    </message>
    <message>
        <source>When the problem starts.</source>
        <translation>问题的起始时刻。</translation>
    </message>
    <message>
        <source>What equations call it.</source>
        <translation>它在方程中的名称。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>The first guess. Steps are in proportion to it, so give it the right order of magnitude.</source>
        <translation>初始猜测值。步长与它成正比，因此请给出正确的数量级。</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Interior</source>
        <translation>内部</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Listed points</source>
        <translation>列出的点</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>What conditions call it.</source>
        <translation>它在条件中的名称。</translation>
    </message>
    <message>
        <source>On</source>
        <translation>位于</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>At</source>
        <translation>位于</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>采样</translation>
    </message>
    <message>
        <source>not sampled</source>
        <translation>未采样</translation>
    </message>
    <message>
        <source>What plots and messages call it.</source>
        <translation>它在图表和消息中的名称。</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>The domain on whose points it must hold.</source>
        <translation>条件须在此区域的各点上成立。</translation>
    </message>
    <message>
        <source>Equation</source>
        <translation>方程</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>The factor on its mean squared residual in the loss. Raise it if this condition is met worse than the others; 0 only watches it.</source>
        <translation>其均方残差在损失中的系数。若此条件的满足程度不如其他条件，请调高；为 0 时仅作监视。</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>方程</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>The names of up to three coordinates of space. An ODE has none.</source>
        <translation>空间坐标的名称，最多三个。常微分方程没有空间坐标。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>稳态</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>场</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Unknowns</source>
        <translation>未知量</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Exact solution</source>
        <translation>精确解</translation>
    </message>
    <message>
        <source>Reference file</source>
        <translation>参考文件</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>The version of the file format.</source>
        <translation>文件格式的版本。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>What the project is called in lists and exports.</source>
        <translation>项目在列表和导出内容中的名称。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>A sentence or two on what it is about.</source>
        <translation>用一两句话说明其内容。</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>What is to be solved.</source>
        <translation>要求解的内容。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>the project has format %1, but this Ansatz reads format %2; update Ansatz</source>
        <translation>项目的格式为 %1，但此版本的 Ansatz 只能读取格式 %2；请更新 Ansatz</translation>
    </message>
    <message>
        <source>there is no format %1; the first is 1</source>
        <translation>不存在格式 %1；格式从 1 开始</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a setting; write it as training.seed=1</source>
        <translation>&quot;%1&quot; 不是设置；请写成 training.seed=1 的形式</translation>
    </message>
    <message>
        <source>early stopping: %1 validations in a row brought no improvement</source>
        <translation>早停：连续 %1 次验证均无改善</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>耐心值</translation>
    </message>
    <message>
        <source>Least improvement</source>
        <translation>最小改善量</translation>
    </message>
    <message>
        <source>Early stopping</source>
        <translation>早停</translation>
    </message>
    <message>
        <source>Ends the run when the validation loss no longer falls.</source>
        <translation>验证损失不再下降时结束运行。</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>聚焦度</translation>
    </message>
    <message>
        <source>The share of the new points that is drawn in proportion to the residual. Raise it for shocks and thin layers; 0 draws as the sampler does.</source>
        <translation>新点中按残差大小成比例抽取的点所占的比例。有激波和薄层时请调高；为 0 时按采样器的方式抽取。</translation>
    </message>
    <message>
        <source>Draws new training points, so that the network cannot fit between them. Held-out points stay.</source>
        <translation>抽取新的训练点，使网络无法只拟合这些点而在点间偏离。留出点保持不变。</translation>
    </message>
    <message>
        <source>float32</source>
        <translation>float32</translation>
    </message>
    <message>
        <source>float64</source>
        <translation>float64</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>最后</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>无限制</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Sanity check</source>
        <translation>健全性检查</translation>
    </message>
    <message>
        <source>Refresh rate</source>
        <translation>刷新间隔</translation>
    </message>
    <message>
        <source>Keep finished bars</source>
        <translation>保留已完成的进度条</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>float32 steps are twice as fast; float64 is needed for errors below about 1e-3.</source>
        <translation>float32 每步的速度是两倍；误差要低于约 1e-3 则需要 float64。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>full batch</source>
        <translation>全批</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱顺序</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Controllers</source>
        <translation>控制器</translation>
    </message>
    <message>
        <source>Logging interval</source>
        <translation>日志间隔</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间限制</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Progress bars</source>
        <translation>进度条</translation>
    </message>
    <message>
        <source>How the bars behave, in the window and on a terminal.</source>
        <translation>进度条在窗口和终端中的行为。</translation>
    </message>
    <message>
        <source>there is no stage; add one, or leave the stages automatic</source>
        <translation>没有阶段；请添加一个，或将阶段保持为自动</translation>
    </message>
    <message>
        <source>%1 finds its own step lengths, so the schedule is not used</source>
        <translation>%1 会自行确定步长，因此不使用调度</translation>
    </message>
    <message>
        <source>it has no budget, so it never ends; give it epochs, steps or seconds</source>
        <translation>它没有预算，因此永远不会结束；请为它设定轮数、步数或秒数</translation>
    </message>
    <message>
        <source>it needs validation; give validation a share and an interval above 0</source>
        <translation>它需要验证；请为验证设定大于 0 的比例和间隔</translation>
    </message>
    <message>
        <source>&quot;%1&quot; follows a single value, which has no parts</source>
        <translation>&quot;%1&quot; 前面是单个值，而单个值没有子项</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a position in a list of %2; positions count from 0</source>
        <translation>&quot;%1&quot; 不是长度为 %2 的列表中的位置；位置从 0 开始计数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used; group with round brackets, and write derivatives as u_xx</source>
        <translation>不能使用 &quot;%1&quot;；请用圆括号分组，导数写成 u_xx</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used; write derivatives as u_x, lap(u) or d(u, x)</source>
        <translation>不能使用 &quot;%1&quot;；导数请写成 u_x、lap(u) 或 d(u, x)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used; the operators are + - * / and ^</source>
        <translation>不能使用 &quot;%1&quot;；可用的运算符有 + - * / 和 ^</translation>
    </message>
    <message>
        <source>unknown name &quot;%1&quot;; the coordinates are %2</source>
        <translation>未知名称 &quot;%1&quot;；坐标有 %2</translation>
    </message>
    <message>
        <source>unknown name &quot;%1&quot;; declare it, or use a known one such as &quot;%2&quot;</source>
        <translation>未知名称 &quot;%1&quot;；请先声明，或使用已知名称，如 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>derivatives go up to order %1; add a field that stands for a lower derivative</source>
        <translation>导数最高为 %1 阶；请添加一个场来表示较低阶的导数</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>the run in %1 could not be copied to %2: %3. It stays where it is</source>
        <translation>无法将 %1 中的运行复制到 %2：%3。它仍保留在原处</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MB</source>
        <translation>文件大小超过 %1 MB 的上限</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>There is no node &quot;%1&quot;.</source>
        <translation>没有节点 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no such output.</source>
        <translation>&quot;%1&quot; 没有这个输出。</translation>
    </message>
    <message>
        <source>A node cannot feed itself.</source>
        <translation>节点不能连接到自身。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes no input.</source>
        <translation>&quot;%1&quot; 不接受输入。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already connected to &quot;%2&quot;.</source>
        <translation>&quot;%1&quot; 已连接到 &quot;%2&quot;。</translation>
    </message>
    <message>
        <source>That would close a cycle: &quot;%1&quot; already leads to &quot;%2&quot;.</source>
        <translation>这会形成环路：&quot;%1&quot; 已通向 &quot;%2&quot;。</translation>
    </message>
    <message>
        <source>The id cannot be empty.</source>
        <translation>ID 不能为空。</translation>
    </message>
    <message>
        <source>Another node is called &quot;%1&quot;; choose a different id.</source>
        <translation>已有另一个节点名为 &quot;%1&quot;；请选择其他 ID。</translation>
    </message>
    <message>
        <source>a network can have %1 nodes, and this one has %2; remove some</source>
        <translation>网络最多可有 %1 个节点，而此网络有 %2 个；请删除一些</translation>
    </message>
    <message>
        <source>a network can have %1 edges, and this one has %2; remove some</source>
        <translation>网络最多可有 %1 条边，而此网络有 %2 条；请删除一些</translation>
    </message>
    <message>
        <source>it takes no input; remove the edges that lead to it</source>
        <translation>它不接受输入；请删除通向它的边</translation>
    </message>
    <message>
        <source>it has no input; connect a node to it</source>
        <translation>它没有输入；请将一个节点连接到它</translation>
    </message>
    <message>
        <source>it takes one input, but has %1; join them with an add or concatenate node</source>
        <translation>它只接受一个输入，但现有 %1 个；请用相加或拼接节点将它们合并</translation>
    </message>
    <message>
        <source>it needs two or more inputs, but has %1; connect more nodes to it</source>
        <translation>它需要两个或更多输入，但现有 %1 个；请将更多节点连接到它</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no output; remove this edge</source>
        <translation>&quot;%1&quot; 没有输出；请删除这条边</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has only one output, so the edge must not name &quot;%2&quot;; connect it anew</source>
        <translation>&quot;%1&quot; 只有一个输出，因此边不能指定 &quot;%2&quot;；请重新连接</translation>
    </message>
    <message>
        <source>the edge must name an output of &quot;%1&quot;; its outputs are %2</source>
        <translation>边必须指定 &quot;%1&quot; 的一个输出；其输出有 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no output &quot;%2&quot;; its outputs are %3</source>
        <translation>&quot;%1&quot; 没有输出 &quot;%2&quot;；其输出有 %3</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Gives the problem&apos;s coordinates. Use several to treat space and time apart.</source>
        <translation>给出问题的坐标。使用多个可分别处理空间和时间。</translation>
    </message>
    <message>
        <source>Takes one feature for each field. Use several to give each field its own branch.</source>
        <translation>每个场接收一个特征。使用多个可让每个场拥有自己的分支。</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单元数</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活函数</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>全连接</translation>
    </message>
    <message>
        <source>A fully connected linear layer, activation(W x + b), whose weights are trained.</source>
        <translation>全连接线性层 activation(W x + b)，其权重参与训练。</translation>
    </message>
    <message>
        <source>Frequencies</source>
        <translation>频率数</translation>
    </message>
    <message>
        <source>Sigma</source>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>The standard deviation of the frequencies, in radians per unit of input. Raise it for a solution with fine detail.</source>
        <translation>频率的标准差，单位为弧度每单位输入。解有精细结构时请调高。</translation>
    </message>
    <message>
        <source>Fourier features</source>
        <translation>傅里叶特征</translation>
    </message>
    <message>
        <source>sin(B x) and cos(B x), with random frequencies B that are never trained. It helps a network to learn fast oscillations.</source>
        <translation>sin(B x) 和 cos(B x)，其中随机频率 B 不参与训练。有助于网络学习快速振荡。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>factor * x + offset, with fixed numbers. Use it to normalise the inputs to [-1, 1], or to give a field its units.</source>
        <translation>factor * x + offset，其中的数值固定。可用于将输入归一化到 [-1, 1]，或为场赋予量纲。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>相乘</translation>
    </message>
    <message>
        <source>Concatenate</source>
        <translation>拼接</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Cuts its input into consecutive parts, the outputs part1, part2 and so on.</source>
        <translation>将输入切分为连续的若干部分，即输出 part1、part2 等。</translation>
    </message>
    <message>
        <source>Adam</source>
        <translation>Adam</translation>
    </message>
    <message>
        <source>Scales each weight&apos;s step by its recent gradients. The usual first stage.</source>
        <translation>根据每个权重近期的梯度缩放其步长。常用作第一阶段。</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>权重衰减</translation>
    </message>
    <message>
        <source>AdamW</source>
        <translation>AdamW</translation>
    </message>
    <message>
        <source>Adam with weights that decay, which helps against overfitting noisy data.</source>
        <translation>带权重衰减的 Adam，有助于防止对含噪数据过拟合。</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>SGD</source>
        <translation>SGD</translation>
    </message>
    <message>
        <source>Gradient descent with momentum.</source>
        <translation>带动量的梯度下降。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史步数</translation>
    </message>
    <message>
        <source>L-BFGS</source>
        <translation>L-BFGS</translation>
    </message>
    <message>
        <source>A quasi-Newton method with a strong Wolfe search. It takes all points at once, and gains digits after Adam has stalled. Use it in float64.</source>
        <translation>采用强 Wolfe 线搜索的拟牛顿法。它一次使用所有点，能在 Adam 停滞后继续提高精度。请在 float64 下使用。</translation>
    </message>
    <message>
        <source>condition &quot;%1&quot;</source>
        <translation>条件 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>domain &quot;%1&quot;</source>
        <translation>区域 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>unknown &quot;%1&quot;</source>
        <translation>未知量 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>constant &quot;%1&quot;</source>
        <translation>常量 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>exact solution of &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 的精确解</translation>
    </message>
    <message>
        <source>node &quot;%1&quot;</source>
        <translation>节点 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>edge %1</source>
        <translation>边 %1</translation>
    </message>
    <message>
        <source>stage %1</source>
        <translation>阶段 %1</translation>
    </message>
    <message>
        <source>controller &quot;%1&quot;</source>
        <translation>控制器 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>shape &quot;%1&quot;</source>
        <translation>形状 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Stage %1 of %2, step %3</source>
        <translation>阶段 %1 / %2，第 %3 步</translation>
    </message>
    <message>
        <source>--unknown takes a name and a number, as k=0.5, not &quot;%1&quot;</source>
        <translation>--unknown 接受名称和数值，如 k=0.5，而不是 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>--formula takes a field and its formula, as u=sin(x), not &quot;%1&quot;</source>
        <translation>--formula 接受场及其公式，如 u=sin(x)，而不是 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>there is no formula to check; give one with --formula</source>
        <translation>没有可检查的公式；请用 --formula 给出</translation>
    </message>
    <message>
        <source>the formulas fail %1 of the %2 conditions</source>
        <translation>这些公式不满足 %2 个条件中的 %1 个</translation>
    </message>
    <message>
        <source>no condition could be checked; give what is missing with --formula or --unknown</source>
        <translation>没有可检查的条件；请用 --formula 或 --unknown 补全缺少的内容</translation>
    </message>
    <message>
        <source>the run failed: %1</source>
        <translation>运行失败：%1</translation>
    </message>
    <message>
        <source>cannot write the output: %1</source>
        <translation>无法写入输出：%1</translation>
    </message>
    <message>
        <source>Weights (safetensors)</source>
        <translation>权重（safetensors）</translation>
    </message>
    <message>
        <source>ONNX model</source>
        <translation>ONNX 模型</translation>
    </message>
    <message>
        <source>Weights (NumPy)</source>
        <translation>权重（NumPy）</translation>
    </message>
    <message>
        <source>C++ header</source>
        <translation>C++ 头文件</translation>
    </message>
    <message>
        <source>an integral cannot hold another; add an unknown for the inner one, and a condition that defines it</source>
        <translation>积分不能嵌套；请为内层积分添加一个未知量，以及定义它的条件</translation>
    </message>
    <message>
        <source>an integral is one number, so only constants and unknowns may stand outside it; move the rest inside, or add an unknown that equals the integral</source>
        <translation>积分是一个数，因此积分之外只能出现常量和未知量；请将其余部分移入积分，或添加一个等于该积分的未知量</translation>
    </message>
    <message>
        <source>the equation must be linear in its integrals; write integral(u^2) = 4 for sqrt(integral(u^2)) = 2, and multiply a quotient out</source>
        <translation>方程对其中的积分必须是线性的；请将 sqrt(integral(u^2)) = 2 写成 integral(u^2) = 4，分式则应去分母</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not defined yet; a definition may use only those before it</source>
        <translation>&quot;%1&quot; 尚未定义；一个定义只能使用它之前的定义</translation>
    </message>
    <message>
        <source>&quot;%1&quot; reads a field or an unknown, which this formula may not</source>
        <translation>&quot;%1&quot; 用到了场或未知量，而此公式不允许这样做</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs in the test of an if(), as in if(x &lt; 0.5, a, b)</source>
        <translation>&quot;%1&quot; 只能用在 if() 的判断中，如 if(x &lt; 0.5, a, b)</translation>
    </message>
    <message>
        <source>a test compares with &lt;, &lt;=, &gt; or &gt;=, as in if(x &lt; 0.5, 1, 10)</source>
        <translation>判断须用 &lt;、&lt;=、&gt; 或 &gt;= 进行比较，如 if(x &lt; 0.5, 1, 10)</translation>
    </message>
    <message>
        <source>opposite() reads fields, not coordinates of space or the normal; move them outside, as in nx*opposite(u_x)</source>
        <translation>opposite() 读取的是场，而不是空间坐标或法向量；请将它们移到外面，如 nx*opposite(u_x)</translation>
    </message>
    <message>
        <source>opposite() cannot hold an integral or another opposite()</source>
        <translation>opposite() 中不能包含积分或另一个 opposite()</translation>
    </message>
    <message>
        <source>%1() is taken over a domain, so only a condition may hold it</source>
        <translation>%1() 在区域上计算，因此只能用在条件中</translation>
    </message>
    <message>
        <source>an integral is one number and has no derivative; differentiate inside it</source>
        <translation>积分是一个数，没有导数；请在积分内部求导</translation>
    </message>
    <message>
        <source>definitions and derivatives expand into more than %1 operations; simplify the expression, or add fields for its parts</source>
        <translation>定义和导数展开后超过 %1 次运算；请简化表达式，或为其中各部分添加场</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>底部</translation>
    </message>
    <message>
        <source>The centre of one end.</source>
        <translation>一个端面的中心。</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶部</translation>
    </message>
    <message>
        <source>The centre of the other end.</source>
        <translation>另一个端面的中心。</translation>
    </message>
    <message>
        <source>The distance from the axis to the side.</source>
        <translation>从轴线到侧面的距离。</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圆柱</translation>
    </message>
    <message>
        <source>A round rod with flat ends.</source>
        <translation>两端为平面的圆杆。</translation>
    </message>
    <message>
        <source>a cylinder needs three coordinates, but there are %1; use a box or ball</source>
        <translation>圆柱需要三个坐标，但现有 %1 个；请使用长方体或球</translation>
    </message>
    <message>
        <source>the two ends are in the same place; move one along the axis</source>
        <translation>两端位置相同；请沿轴线移动其中一端</translation>
    </message>
    <message>
        <source>Semi-axes</source>
        <translation>半轴</translation>
    </message>
    <message>
        <source>Half its extent along each coordinate, before it is turned.</source>
        <translation>旋转前沿各坐标方向长度的一半。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>An ellipse or an ellipsoid.</source>
        <translation>椭圆或椭球。</translation>
    </message>
    <message>
        <source>only an ellipse in a plane can be turned, by a finite angle</source>
        <translation>只有平面上的椭圆可以旋转，且角度须为有限值</translation>
    </message>
    <message>
        <source>only points on the boundary of a shape have an opposite</source>
        <translation>只有形状边界上的点才有对侧点</translation>
    </message>
    <message>
        <source>a polygon takes vertices or a file, not both; clear one of them</source>
        <translation>多边形只能使用顶点或文件，不能同时使用；请清除其中一项</translation>
    </message>
    <message>
        <source>space, time and parameters may be %1 inputs in all, but there are %2</source>
        <translation>空间、时间和参数总共最多可有 %1 个输入，但现有 %2 个</translation>
    </message>
    <message>
        <source>One corner more than there are coordinates, in any order.</source>
        <translation>顶点数比坐标数多一个，顺序不限。</translation>
    </message>
    <message>
        <source>Simplex</source>
        <translation>单纯形</translation>
    </message>
    <message>
        <source>A segment, a triangle or a tetrahedron.</source>
        <translation>线段、三角形或四面体。</translation>
    </message>
    <message>
        <source>a simplex in these coordinates has %1 vertices, not %2</source>
        <translation>这些坐标下的单纯形有 %1 个顶点，而不是 %2 个</translation>
    </message>
    <message>
        <source>the vertices enclose nothing, since they share a point, a line or a plane; move one</source>
        <translation>这些顶点共点、共线或共面，围不出任何区域；请移动其中一个</translation>
    </message>
    <message>
        <source>STL solid</source>
        <translation>STL 实体</translation>
    </message>
    <message>
        <source>A solid from a CAD program.</source>
        <translation>来自 CAD 程序的实体。</translation>
    </message>
    <message>
        <source>an STL solid needs three coordinates, but there are %1</source>
        <translation>STL 实体需要三个坐标，但现有 %1 个</translation>
    </message>
    <message>
        <source>there is no file; choose an STL file</source>
        <translation>没有文件；请选择一个 STL 文件</translation>
    </message>
    <message>
        <source>this is no STL file, or it is cut short; export it again as binary or ASCII STL</source>
        <translation>这不是 STL 文件，或文件不完整；请重新导出为二进制或 ASCII STL</translation>
    </message>
    <message>
        <source>a mesh may have %1 triangles, but this has %2; coarsen it</source>
        <translation>网格最多可有 %1 个三角形，但此网格有 %2 个；请将其粗化</translation>
    </message>
    <message>
        <source>a vertex is not finite; export the mesh again</source>
        <translation>有顶点不是有限值；请重新导出网格</translation>
    </message>
    <message>
        <source>the mesh is not closed: the edge from (%1, %2, %3) to (%4, %5, %6) belongs to %7 of its triangles, not to 2; make it watertight</source>
        <translation>网格不封闭：从 (%1, %2, %3) 到 (%4, %5, %6) 的边属于 %7 个三角形，而不是 2 个；请将其修补为水密网格</translation>
    </message>
    <message>
        <source>a vertex is beyond the limit of %1; choose a smaller scale</source>
        <translation>有顶点超出上限 %1；请选择更小的缩放比例</translation>
    </message>
    <message>
        <source>the mesh encloses nothing; export a solid body</source>
        <translation>网格未围出任何区域；请导出实体</translation>
    </message>
    <message>
        <source>a vertex is two finite numbers; mend the row, or start it with # to skip it</source>
        <translation>顶点应为两个有限数；请修正此行，或在行首加 # 以跳过</translation>
    </message>
    <message>
        <source>the columns are %1; name two of them %2 and %3, or keep only two</source>
        <translation>现有的列为 %1；请将其中两列命名为 %2 和 %3，或只保留两列</translation>
    </message>
    <message>
        <source>the columns &quot;%1&quot; and &quot;%2&quot; could both be &quot;%3&quot;; rename one</source>
        <translation>列 &quot;%1&quot; 和 &quot;%2&quot; 都可能是 &quot;%3&quot;；请重命名其中一列</translation>
    </message>
    <message>
        <source>the row has %1 cells, but line %2 names %3 columns; give each column one name and one cell, and use decimal points between commas</source>
        <translation>此行有 %1 个单元格，但第 %2 行给出了 %3 个列名；每列应有一个名称和一个单元格，以逗号分隔时小数须用小数点</translation>
    </message>
    <message>
        <source>the comma in &quot;%1&quot; may mark decimals or thousands; save the numbers with decimal points and no grouping</source>
        <translation>&quot;%1&quot; 中的逗号可能是小数点，也可能是千位分隔符；保存数字时请使用小数点，且不要分组</translation>
    </message>
    <message>
        <source>there are no rows of numbers; a table has a row of names and then numbers, separated by commas, semicolons, tabs or spaces</source>
        <translation>没有数字行；表格应先有一行名称，然后是数字，以逗号、分号、制表符或空格分隔</translation>
    </message>
    <message>
        <source>the columns have no names; add a first row such as &quot;x,y,u&quot;</source>
        <translation>各列没有名称；请添加首行，如 &quot;x,y,u&quot;</translation>
    </message>
    <message>
        <source>there are more than %1 columns</source>
        <translation>列数超过 %1</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; could be &quot;%2&quot; or &quot;%3&quot;; give each its own column</source>
        <translation>列 &quot;%1&quot; 可能是 &quot;%2&quot;，也可能是 &quot;%3&quot;；请为二者各设一列</translation>
    </message>
    <message>
        <source>the cell in column &quot;%1&quot; is empty; fill it or remove the row</source>
        <translation>列 &quot;%1&quot; 中的单元格为空；请填写，或删除此行</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column &quot;%2&quot; is not a finite number; write one such as -1234.5, with no grouping, or remove the row</source>
        <translation>列 &quot;%2&quot; 中的 &quot;%1&quot; 不是有限数；请写成 -1234.5 这样不分组的数，或删除此行</translation>
    </message>
    <message>
        <source>&quot;%1&quot; on line %2 has a comma and &quot;%3&quot; on line %4 has a point; use one decimal mark throughout, and no grouping of thousands</source>
        <translation>第 %2 行的 &quot;%1&quot; 用了逗号，而第 %4 行的 &quot;%3&quot; 用了点；请统一使用一种小数分隔符，且不要使用千位分隔符</translation>
    </message>
    <message>
        <source>a table cannot come from a pipe; save it as a file</source>
        <translation>表格不能来自管道；请将其保存为文件</translation>
    </message>
    <message>
        <source>two nodes would call their weights &quot;%1&quot;; rename one of them</source>
        <translation>两个节点的权重都将名为 &quot;%1&quot;；请重命名其中一个</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>已冻结</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Gradient formula</source>
        <translation>梯度公式</translation>
    </message>
    <message>
        <source>a formula node takes and gives at most %1 features</source>
        <translation>公式节点的输入和输出最多为 %1 个特征</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Straight through</source>
        <translation>直通</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Backward graph</source>
        <translation>反向图</translation>
    </message>
    <message>
        <source>derived</source>
        <translation>自动推导</translation>
    </message>
    <message>
        <source>Allow loops</source>
        <translation>允许循环</translation>
    </message>
    <message>
        <source>Starting weights</source>
        <translation>初始权重</translation>
    </message>
    <message>
        <source>Dense layers, one after another.</source>
        <translation>依次相连的全连接层。</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>自适应</translation>
    </message>
    <message>
        <source>Dense layers, each with a trainable slope in its activation.</source>
        <translation>全连接层，每层的激活函数带有可训练的斜率。</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>A dense layer, then that many blocks of two layers with a skip connection.</source>
        <translation>一个全连接层，后接指定数量的块，每块两层并带跳跃连接。</translation>
    </message>
    <message>
        <source>Modified MLP</source>
        <translation>改进型 MLP</translation>
    </message>
    <message>
        <source>Layers that each blend two encodings of the input.</source>
        <translation>每层都混合输入的两种编码。</translation>
    </message>
    <message>
        <source>PirateNet</source>
        <translation>PirateNet</translation>
    </message>
    <message>
        <source>Fourier features, then that many blocks of three layers, which start as the identity.</source>
        <translation>傅里叶特征，后接指定数量的块，每块三层，初始为恒等映射。</translation>
    </message>
    <message>
        <source>SIREN</source>
        <translation>SIREN</translation>
    </message>
    <message>
        <source>Sine layers of high frequency, for solutions with fine detail.</source>
        <translation>高频正弦层，适用于有精细结构的解。</translation>
    </message>
    <message>
        <source>listed points and tables have no length or area; use mean()</source>
        <translation>列出的点和表格没有长度或面积；请使用 mean()</translation>
    </message>
    <message>
        <source>the integral is taken over %1 too, not for each %1; hold %1 in the domain if it is meant for one value</source>
        <translation>积分也会对 %1 进行，而不是对每个 %1 分别计算；若只针对一个值，请在区域中固定 %1</translation>
    </message>
    <message>
        <source>only an equation without integrals on an interior can have a gradient weight; set it to 0</source>
        <translation>只有内部区域上不含积分的方程才能有梯度权重；请将其设为 0</translation>
    </message>
    <message>
        <source>a gradient weight differentiates the equation once more, but %1</source>
        <translation>梯度权重会对方程再求一次导，但%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name; begin with a letter, and go on with letters, digits and underscores</source>
        <translation>&quot;%1&quot; 不是有效名称；须以字母开头，后接字母、数字和下划线</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already the name of %2; choose another</source>
        <translation>&quot;%1&quot; 已是%2的名称；请另选一个</translation>
    </message>
    <message>
        <source>a coordinate</source>
        <translation>某个坐标</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>a parameter</source>
        <translation>某个参数</translation>
    </message>
    <message>
        <source>a field</source>
        <translation>某个场</translation>
    </message>
    <message>
        <source>a constant</source>
        <translation>某个常量</translation>
    </message>
    <message>
        <source>an unknown</source>
        <translation>某个未知量</translation>
    </message>
    <message>
        <source>a definition</source>
        <translation>某个定义</translation>
    </message>
    <message>
        <source>the maximum %1 must be above the minimum %2</source>
        <translation>最大值 %1 必须大于最小值 %2</translation>
    </message>
    <message>
        <source>the start %1 lies outside the bounds</source>
        <translation>初始值 %1 超出上下界</translation>
    </message>
    <message>
        <source>its value is not a finite number</source>
        <translation>其值不是有限数</translation>
    </message>
    <message>
        <source>there is no field &quot;%1&quot;; the fields are %2</source>
        <translation>没有场 &quot;%1&quot;；场有 %2</translation>
    </message>
    <message>
        <source>name at least one coordinate; a single number to be found is an unknown</source>
        <translation>请至少指定一个坐标；待求的单个数应设为未知量</translation>
    </message>
    <message>
        <source>there are %1, but the limit is %2</source>
        <translation>现有 %1 个，但上限为 %2</translation>
    </message>
    <message>
        <source>choose the file that holds the table</source>
        <translation>请选择包含表格的文件</translation>
    </message>
    <message>
        <source>a domain of this kind does not use it</source>
        <translation>此类区域不使用它</translation>
    </message>
    <message>
        <source>a problem without space has no boundary and no parts; for the initial state, take the interior at the first time</source>
        <translation>没有空间的问题既无边界也无部分；要指定初始状态，请取起始时刻的内部</translation>
    </message>
    <message>
        <source>only an interior can leave a part out, as &quot;%1&quot; does; list the parts that this domain covers</source>
        <translation>只有内部区域才能像 &quot;%1&quot; 这样排除某个部分；请列出此区域覆盖的部分</translation>
    </message>
    <message>
        <source>the shape has no part &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>形状没有部分 &quot;%1&quot;；最接近的是 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>it holds no point; an interface is where the surface of a part runs inside the shape</source>
        <translation>其中没有点；界面是指某个部分的表面位于形状内部之处</translation>
    </message>
    <message>
        <source>it holds no point; check that its parts and held coordinates lie in the shape and in the span of time</source>
        <translation>其中没有点；请检查其各部分和固定的坐标是否位于形状和时间范围之内</translation>
    </message>
    <message>
        <source>it holds no point; list at least one</source>
        <translation>其中没有点；请至少列出一个</translation>
    </message>
    <message>
        <source>point %1 has %2 numbers, but needs %3 (%4)</source>
        <translation>点 %1 有 %2 个数，但需要 %3 个（%4）</translation>
    </message>
    <message>
        <source>no column of the table is used</source>
        <translation>表格中没有任何列被使用</translation>
    </message>
    <message>
        <source>%1 of its %2 points have %3 outside %4 to %5; check the units</source>
        <translation>其 %2 个点中有 %1 个的 %3 不在 %4 到 %5 之间；请检查单位</translation>
    </message>
    <message>
        <source>a condition uses it, so give it a sampler</source>
        <translation>有条件使用了它，请为它指定采样器</translation>
    </message>
    <message>
        <source>&quot;%1&quot; sampled</source>
        <translation>&quot;%1&quot; 已采样</translation>
    </message>
    <message>
        <source>&quot;%1&quot; not sampled</source>
        <translation>&quot;%1&quot; 未采样</translation>
    </message>
    <message>
        <source>%1 (domains: %2)</source>
        <translation>%1（区域：%2）</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>界面</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Gradient weight</source>
        <translation>梯度权重</translation>
    </message>
    <message>
        <source>Above 0, the derivatives of its residual are trained to vanish too, with this weight relative to the condition&apos;s. It can help where points are few.</source>
        <translation>大于 0 时，其残差的导数也会被训练至趋于零，此权重是相对于条件权重而言的。点较少时可能有帮助。</translation>
    </message>
    <message>
        <source>Periodic in</source>
        <translation>周期坐标</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>依赖于</translation>
    </message>
    <message>
        <source>For a field that varies with only some inputs, their names: x for an unknown conductivity k(x) in a problem with time.</source>
        <translation>若场只随部分输入变化，请填写这些输入的名称：例如含时问题中的未知传导率 k(x) 应填 x。</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>Reference columns</source>
        <translation>参考列</translation>
    </message>
    <message>
        <source>condition &quot;%1&quot; is NaN (not a number) at %2</source>
        <translation>条件 &quot;%1&quot; 在 %2 处为 NaN（非数）</translation>
    </message>
    <message>
        <source>condition &quot;%1&quot; has no finite derivative at %2</source>
        <translation>条件 &quot;%1&quot; 在 %2 处没有有限的导数</translation>
    </message>
    <message>
        <source>condition &quot;%1&quot; grew to %3 at %2</source>
        <translation>条件 &quot;%1&quot; 在 %2 处增大到 %3</translation>
    </message>
    <message>
        <source>the checkpoint is of another network</source>
        <translation>该检查点属于另一个网络</translation>
    </message>
    <message>
        <source>a shape needs coordinates of space</source>
        <translation>形状需要空间坐标</translation>
    </message>
    <message>
        <source>there is no shape; add a box, a ball or a polygon</source>
        <translation>没有形状；请添加长方体、球或多边形</translation>
    </message>
    <message>
        <source>give it a name</source>
        <translation>请为它命名</translation>
    </message>
    <message>
        <source>the name is used twice; choose another</source>
        <translation>该名称使用了两次；请另选一个</translation>
    </message>
    <message>
        <source>there is no domain yet; add one</source>
        <translation>还没有区域；请添加一个</translation>
    </message>
    <message>
        <source>there is no domain &quot;%1&quot;; the domains are %2</source>
        <translation>没有区域 &quot;%1&quot;；区域有 %2</translation>
    </message>
    <message>
        <source>there is no condition; add the equation to solve</source>
        <translation>没有条件；请添加要求解的方程</translation>
    </message>
    <message>
        <source>every weight is 0, so there is nothing to train on</source>
        <translation>所有权重均为 0，因此没有可训练的内容</translation>
    </message>
    <message>
        <source>no condition uses it, so training cannot find it</source>
        <translation>没有条件使用它，因此训练无法求出它</translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot;; the columns are %2</source>
        <translation>没有列 &quot;%1&quot;；现有的列为 %2</translation>
    </message>
    <message>
        <source>the table has columns for several values of %1, which nothing reads; let %1 be a coordinate or a parameter, or export one value</source>
        <translation>表格含有对应 %1 多个取值的列，但没有任何地方读取它；请将 %1 设为坐标或参数，或只导出一个取值</translation>
    </message>
    <message>
        <source>the table has no rows</source>
        <translation>表格没有行</translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot; at %2</source>
        <translation>在 %2 处没有列 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the reference&apos;s columns name &quot;%1&quot;, which is neither a coordinate nor a field</source>
        <translation>参考列中指定了 &quot;%1&quot;，但它既不是坐标也不是场</translation>
    </message>
    <message>
        <source>no column is named after a field (%1); the columns are %2</source>
        <translation>没有以场（%1）命名的列；现有的列为 %2</translation>
    </message>
    <message>
        <source>Differential equations, and the conditions that fix their solution.</source>
        <translation>微分方程及其定解条件。</translation>
    </message>
    <message>
        <source>the problem is periodic in %1, but the network&apos;s %2 is not; let %1 reach it only through a periodic node, whose period is %3 before any scaling</source>
        <translation>问题关于 %1 是周期的，但网络的 %2 不是；请让 %1 只经由周期节点到达它，该节点在任何缩放之前的周期应为 %3</translation>
    </message>
    <message>
        <source>it uses an unknown, which the network cannot read</source>
        <translation>它使用了未知量，而网络无法读取未知量</translation>
    </message>
    <message>
        <source>it must give one field by a formula, as u = sin(x) does</source>
        <translation>它必须用公式给出一个场，如 u = sin(x)</translation>
    </message>
    <message>
        <source>a derivative can be exact only across a face of a box, or at one time</source>
        <translation>只有长方体某个面的法向导数或某一时刻的导数才能精确满足</translation>
    </message>
    <message>
        <source>its field would be exact in more than %1 places</source>
        <translation>其场将在超过 %1 处精确满足</translation>
    </message>
    <message>
        <source>a network cannot compute %1</source>
        <translation>网络无法计算 %1</translation>
    </message>
    <message>
        <source>the kink of %1 would run through the whole solution</source>
        <translation>%1 的折点会贯穿整个解</translation>
    </message>
    <message>
        <source>its formula is not finite all over the problem</source>
        <translation>其公式并非在整个问题范围内都取有限值</translation>
    </message>
    <message>
        <source>its formula or its place does not repeat smoothly in %1, so the solution would not be periodic</source>
        <translation>其公式或位置沿 %1 不能光滑地重复，因此解将不具有周期性</translation>
    </message>
    <message>
        <source>it would make %1 depend on %2</source>
        <translation>它会使 %1 依赖于 %2</translation>
    </message>
    <message>
        <source>a derivative can be exact only where the field&apos;s value and its lower derivatives are exact too</source>
        <translation>只有在场的值及其较低阶导数都精确满足之处，导数才能精确满足</translation>
    </message>
    <message>
        <source>the formulas of its field&apos;s exact conditions are not finite on it</source>
        <translation>其场的各精确条件的公式在此处不是有限值</translation>
    </message>
    <message>
        <source>it disagrees with another exact condition where the two meet</source>
        <translation>它与另一个精确条件在交汇处不一致</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>the problem has no unknown &quot;%1&quot;</source>
        <translation>问题中没有未知量 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>formula of &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 的公式</translation>
    </message>
    <message>
        <source>the problem says that %1 does not depend on %2</source>
        <translation>问题规定 %1 不依赖于 %2</translation>
    </message>
    <message>
        <source>%1_%2 periodic in %2</source>
        <translation>%1_%2 关于 %2 呈周期性</translation>
    </message>
    <message>
        <source>%1 periodic in %2</source>
        <translation>%1 关于 %2 呈周期性</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>成立</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>不成立</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>it cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>with %1 parameters and %2 residuals it needs %3 GB, and the limit is %4 GB; choose a smaller network, fewer points or another optimiser</source>
        <translation>有 %1 个参数和 %2 个残差时需要 %3 GB，而上限为 %4 GB；请缩小网络、减少点数或改用其他优化器</translation>
    </message>
    <message>
        <source>one of its faces lies in a plane or sphere that meets the shape elsewhere too; only straight edges in two dimensions can be exact in part</source>
        <translation>它的某个面所在的平面或球面还在别处与形状相交；只有二维中的直边才能部分地精确满足</translation>
    </message>
    <message>
        <source>one of its faces is neither flat nor part of a ball</source>
        <translation>它的某个面既不是平面，也不是球面的一部分</translation>
    </message>
    <message>
        <source>it has more than %1 faces</source>
        <translation>它的面超过 %1 个</translation>
    </message>
    <message>
        <source>the gap behind one of its edges is too narrow</source>
        <translation>它的某条边后方的间隙太窄</translation>
    </message>
    <message>
        <source>its domain must be faces of the boundary at all times, or the whole interior with one coordinate held, such as t = 0</source>
        <translation>其区域必须是所有时刻的边界面，或固定了一个坐标（如 t = 0）的整个内部</translation>
    </message>
    <message>
        <source>the error of &quot;%1&quot; is not known; give it an exact formula or a reference table</source>
        <translation>&quot;%1&quot; 的误差未知；请为它提供精确解公式或参考表</translation>
    </message>
    <message>
        <source>it has changed since the run began; start a new run</source>
        <translation>它在运行开始后已被更改；请开始新的运行</translation>
    </message>
    <message>
        <source>it is not empty; resume the run that it holds, or choose another folder</source>
        <translation>它不为空；请继续其中的运行，或选择其他文件夹</translation>
    </message>
    <message>
        <source>the folder cannot be made: %1</source>
        <translation>无法创建文件夹：%1</translation>
    </message>
    <message>
        <source>it is not a run folder: it has no %1</source>
        <translation>它不是运行文件夹：其中没有 %1</translation>
    </message>
    <message>
        <source>it has changed since the run began, and a resumed run may change only its budgets; undo the change, or start a new run</source>
        <translation>它在运行开始后已被更改，而继续运行时只能更改预算；请撤销更改，或开始新的运行</translation>
    </message>
    <message>
        <source>there was no time for all metrics; test the run to get them</source>
        <translation>没有时间计算全部指标；请测试该运行以获得这些指标</translation>
    </message>
    <message>
        <source>%1 steps in %2 s: %3</source>
        <translation>%1 步，用时 %2 秒：%3</translation>
    </message>
    <message>
        <source>Do not trust this result: on points that it never trained on, the residual of &quot;%1&quot; is %2 of its terms. Train for longer, or check that the conditions agree with each other.</source>
        <translation>此结果不可信：在从未用于训练的点上，&quot;%1&quot; 的残差与其各项大小之比为 %2。请延长训练，或检查各条件是否相容。</translation>
    </message>
    <message>
        <source>Do not trust this result: there is no boundary condition, initial condition or measurement, so it is one solution of many.</source>
        <translation>此结果不可信：没有边界条件、初始条件或测量数据，因此它只是众多解中的一个。</translation>
    </message>
    <message>
        <source>On points that it never trained on, the equations hold to %1 of their terms.</source>
        <translation>在从未用于训练的点上，方程的残差与其各项大小之比不超过 %1。</translation>
    </message>
    <message>
        <source>converged: the loss on fresh points no longer falls</source>
        <translation>已收敛：新点上的损失不再下降</translation>
    </message>
    <message>
        <source>epoch %1: %2</source>
        <translation>第 %1 轮：%2</translation>
    </message>
    <message>
        <source>epoch %1: all times are learnt, and the steepness rises to %2</source>
        <translation>第 %1 轮：所有时刻均已学会，陡度升至 %2</translation>
    </message>
    <message>
        <source>it orders the points by time, but the problem has none; remove it, or give the problem a time span</source>
        <translation>它按时间对点排序，但问题不含时间；请将其删除，或为问题设定时间范围</translation>
    </message>
    <message>
        <source>&quot;%1&quot; weighs the points already; keep one of the two</source>
        <translation>&quot;%1&quot; 已在对点加权；请只保留二者之一</translation>
    </message>
    <message>
        <source>its new points have no weights for an epoch; list it before &quot;%1&quot;</source>
        <translation>其新点会有一轮没有权重；请将它列在 &quot;%1&quot; 之前</translation>
    </message>
    <message>
        <source>training on %1 of %2 windows of time</source>
        <translation>正在 %2 个时间窗口中的 %1 个上训练</translation>
    </message>
    <message>
        <source>the checkpoint is in stage %1, but the project has %2</source>
        <translation>检查点处于阶段 %1，但项目只有 %2 个阶段</translation>
    </message>
    <message>
        <source>stopped on request</source>
        <translation>已按请求停止</translation>
    </message>
    <message>
        <source>its budget is used</source>
        <translation>其预算已用完</translation>
    </message>
    <message>
        <source>stage %1 (%2) ended after %3 steps: %4</source>
        <translation>阶段 %1（%2）在 %3 步后结束：%4</translation>
    </message>
    <message>
        <source>there is no run to resume in %1; name one with --out, or leave out --resume</source>
        <translation>%1 中没有可继续的运行；请用 --out 指定一个，或去掉 --resume</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used; write the words and, or, and abs() for a magnitude</source>
        <translation>不能使用 &quot;%1&quot;；请使用单词 and、or，绝对值请用 abs()</translation>
    </message>
    <message>
        <source>%1 reads the opposite side of the shape, which only a boundary domain has</source>
        <translation>%1 读取形状的对侧，而只有边界区域才有对侧</translation>
    </message>
    <message>
        <source>write if(test, value, other value), as in if(x &lt; 0.5, 1, 10)</source>
        <translation>请写成 if(判断, 值, 另一个值)，如 if(x &lt; 0.5, 1, 10)</translation>
    </message>
    <message>
        <source>the formula would be longer than %1 characters</source>
        <translation>公式长度将超过 %1 个字符</translation>
    </message>
    <message>
        <source>the clipboard holds no nodes; copy some first</source>
        <translation>剪贴板中没有节点；请先复制节点</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already names a coordinate, a constant or another feature; choose another name</source>
        <translation>&quot;%1&quot; 已是某个坐标、常量或其他特征的名称；请另选名称</translation>
    </message>
    <message>
        <source>a network cannot compute %1; write the formula without it</source>
        <translation>网络无法计算 %1；请改写公式，不要使用它</translation>
    </message>
    <message>
        <source>a formula has the values of its input, but not their derivatives; put those in a condition</source>
        <translation>公式只能使用其输入的值，不能使用其导数；请将导数写在条件中</translation>
    </message>
    <message>
        <source>Adaptive activation</source>
        <translation>自适应激活</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>增益</translation>
    </message>
    <message>
        <source>Multiplies the random weights that training starts from. Raise it in the first layer for a solution with fine detail; 0 starts the layer at zero.</source>
        <translation>与训练起始的随机权重相乘。解有精细结构时，请在第一层调高；为 0 时该层从零开始。</translation>
    </message>
    <message>
        <source>Bias spread</source>
        <translation>偏置标准差</translation>
    </message>
    <message>
        <source>Omega</source>
        <translation>Omega</translation>
    </message>
    <message>
        <source>The factor inside the sine. In the first layer it sets the range of frequencies: lower it for a smooth solution.</source>
        <translation>正弦函数内的系数。在第一层中它决定频率范围：解较光滑时请调低。</translation>
    </message>
    <message>
        <source>First layer</source>
        <translation>第一层</translation>
    </message>
    <message>
        <source>SIREN layer</source>
        <translation>SIREN 层</translation>
    </message>
    <message>
        <source>sin(omega (W x + b)), with first weights that keep deep stacks trainable.</source>
        <translation>sin(omega (W x + b))，其初始权重使深层堆叠仍可训练。</translation>
    </message>
    <message>
        <source>Residual block</source>
        <translation>残差块</translation>
    </message>
    <message>
        <source>Its input plus two dense layers of the same width. It keeps deep networks trainable.</source>
        <translation>输入加上两个等宽全连接层的输出。它使深层网络保持可训练。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Dense layers whose outputs z each blend two encodings of the input: (1 - z) u + z v.</source>
        <translation>全连接层，每层的输出 z 混合输入的两种编码：(1 - z) u + z v。</translation>
    </message>
    <message>
        <source>Gated blocks as wide as its input, which start as the identity and deepen as they train. Put Fourier features before it.</source>
        <translation>与输入等宽的门控块，初始为恒等映射，随训练逐渐加深。请在它前面放置傅里叶特征。</translation>
    </message>
    <message>
        <source>Periods</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Harmonics</source>
        <translation>谐波数</translation>
    </message>
    <message>
        <source>How many multiples k of the lowest frequency are given. Raise it for a solution with fine detail.</source>
        <translation>给出最低频率的多少个倍数 k。解有精细结构时请调高。</translation>
    </message>
    <message>
        <source>Periodic features</source>
        <translation>周期特征</translation>
    </message>
    <message>
        <source>Replaces each feature x by the sine and cosine of 2π k x / period, which makes all that follows exactly periodic.</source>
        <translation>将每个特征 x 替换为 2π k x / period 的正弦和余弦，使其后的所有内容都严格呈周期性。</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Computes formulas of its input, the coordinates and the problem&apos;s constants. Put it last to build what you know of the solution into the network.</source>
        <translation>根据其输入、坐标和问题的常量计算公式。放在最后可将关于解的已知信息融入网络。</translation>
    </message>
    <message>
        <source>First damping</source>
        <translation>初始阻尼</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>修正次数</translation>
    </message>
    <message>
        <source>Levenberg-Marquardt</source>
        <translation>Levenberg-Marquardt</translation>
    </message>
    <message>
        <source>Damped Gauss-Newton steps on all points at once. The most accurate for up to a few thousand parameters. Use it in float64.</source>
        <translation>一次对所有点执行带阻尼的高斯-牛顿步。参数不超过几千个时精度最高。请在 float64 下使用。</translation>
    </message>
    <message>
        <source>Self-scaled BFGS</source>
        <translation>自缩放 BFGS</translation>
    </message>
    <message>
        <source>BFGS with the whole inverse Hessian, scaled at every step. It gains far more digits than L-BFGS, for up to about ten thousand parameters. Use it in float64.</source>
        <translation>使用完整逆 Hessian 矩阵并在每步进行缩放的 BFGS。精度远高于 L-BFGS，适用于约一万个以内的参数。请在 float64 下使用。</translation>
    </message>
    <message>
        <source>Self-scaled Broyden</source>
        <translation>自缩放 Broyden</translation>
    </message>
    <message>
        <source>Like self-scaled BFGS, but it chooses each update from Broyden&apos;s family. Usually the better of the two, at the same cost. Use it in float64.</source>
        <translation>与自缩放 BFGS 类似，但每次更新都从 Broyden 族中选取。开销相同，效果通常更好。请在 float64 下使用。</translation>
    </message>
    <message>
        <source>Largest side</source>
        <translation>最大边长</translation>
    </message>
    <message>
        <source>SOAP</source>
        <translation>SOAP</translation>
    </message>
    <message>
        <source>Adam along the principal directions of each layer&apos;s gradients. It gains more digits than Adam, takes batches, and suits networks that are too large for the second-order methods.</source>
        <translation>沿每层梯度的主方向执行 Adam。精度高于 Adam，支持分批，适合对二阶方法而言过大的网络。</translation>
    </message>
    <message>
        <source>it depends on no field or unknown, so training cannot affect it</source>
        <translation>它不依赖于任何场或未知量，因此训练无法影响它</translation>
    </message>
    <message>
        <source>it depends on no field or unknown; if a column has the name of a field, give it another name under the domain&apos;s columns</source>
        <translation>它不依赖于任何场或未知量；若某列与场同名，请在区域的列设置中为它另取名称</translation>
    </message>
    <message>
        <source>there is no coordinate and no time; add one of them</source>
        <translation>既没有坐标也没有时间；请添加其中之一</translation>
    </message>
    <message>
        <source>there is no field; name the function to solve for, as u</source>
        <translation>没有场；请为待求函数命名，如 u</translation>
    </message>
    <message>
        <source>the end %1 must come after the start %2</source>
        <translation>终点 %1 必须在起点 %2 之后</translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot; for %2; the columns are %3</source>
        <translation>没有用于 %2 的列 &quot;%1&quot;；现有的列为 %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is declared already; call the column %1_data, and write %1 = %1_data</source>
        <translation>&quot;%1&quot; 已被声明；请将该列命名为 %1_data，并写 %1 = %1_data</translation>
    </message>
    <message>
        <source>parameter &quot;%1&quot;</source>
        <translation>参数 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>definition &quot;%1&quot;</source>
        <translation>定义 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>inputs of the field &quot;%1&quot;</source>
        <translation>场 &quot;%1&quot; 的输入</translation>
    </message>
    <message>
        <source>it is not a checkpoint of format %1, which this Ansatz reads</source>
        <translation>它不是此版本 Ansatz 可读取的格式 %1 的检查点</translation>
    </message>
    <message>
        <source>it cannot be exact: %1; turn Exact off to train it instead</source>
        <translation>它无法精确满足：%1；请关闭“精确”，改为通过训练来满足</translation>
    </message>
    <message>
        <source>%1 has no formula</source>
        <translation>%1 没有公式</translation>
    </message>
    <message>
        <source>%1 has no value</source>
        <translation>%1 没有值</translation>
    </message>
    <message>
        <source>it is not sampled; give it a sampler</source>
        <translation>它未被采样；请为它指定采样器</translation>
    </message>
    <message>
        <source>the run has no points in this share; give a file of points instead</source>
        <translation>该运行在此划分中没有点；请改为提供点文件</translation>
    </message>
    <message>
        <source>the run has no points in this share</source>
        <translation>该运行在此划分中没有点</translation>
    </message>
    <message>
        <source>training on the first %1% of the time span</source>
        <translation>正在时间范围的前 %1% 上训练</translation>
    </message>
    <message>
        <source>the measurements look noisy, so their weight is lowered</source>
        <translation>测量数据似乎含有噪声，因此已降低其权重</translation>
    </message>
    <message>
        <source>stalled far from a solution; starting again from other weights</source>
        <translation>在远离解处停滞；正在用其他权重重新开始</translation>
    </message>
    <message>
        <source>going on with the best of %1 attempts</source>
        <translation>以 %1 次尝试中的最佳者继续</translation>
    </message>
    <message>
        <source>grown to %1 parameters and %2 training points</source>
        <translation>已增长到 %1 个参数和 %2 个训练点</translation>
    </message>
    <message>
        <source>First width</source>
        <translation>初始宽度</translation>
    </message>
    <message>
        <source>First horizon</source>
        <translation>初始时间跨度</translation>
    </message>
    <message>
        <source>Growing domains</source>
        <translation>增长区域</translation>
    </message>
    <message>
        <source>Most residuals</source>
        <translation>残差数上限</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>重启次数</translation>
    </message>
    <message>
        <source>Adaptation</source>
        <translation>自适应</translation>
    </message>
    <message>
        <source>Draws new points where the residual is high, adds points and units when they run short, and ends the run when nothing more can be gained. It suits Levenberg-Marquardt.</source>
        <translation>在残差大的地方抽取新点，在点和单元不足时加以补充，并在无法再改进时结束运行。适合 Levenberg-Marquardt。</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>比率</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>衰减</translation>
    </message>
    <message>
        <source>Residual-based attention</source>
        <translation>基于残差的注意力</translation>
    </message>
    <message>
        <source>Multiplies each point&apos;s residual by a running sum of its relative size, so that training attends to the places that stay wrong.</source>
        <translation>将每个点的残差乘以其相对大小的累计和，使训练关注持续出错的位置。</translation>
    </message>
    <message>
        <source>Largest weight</source>
        <translation>最大权重</translation>
    </message>
    <message>
        <source>Self-adaptive weights</source>
        <translation>自适应权重</translation>
    </message>
    <message>
        <source>Trains a weight for each point to raise the loss, while the network trains to lower it. Weights grow fastest where the residual is largest.</source>
        <translation>为每个点训练一个权重以增大损失，同时训练网络以减小损失。残差最大处的权重增长最快。</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>窗口数</translation>
    </message>
    <message>
        <source>First steepness</source>
        <translation>初始陡度</translation>
    </message>
    <message>
        <source>A window&apos;s weight is exp(-steepness × the loss of all earlier windows). Lower it if the later times never start to train.</source>
        <translation>窗口的权重为 exp(-陡度 × 之前所有窗口的损失)。若较晚的时刻始终未开始训练，请调低。</translation>
    </message>
    <message>
        <source>Last steepness</source>
        <translation>最终陡度</translation>
    </message>
    <message>
        <source>Causal weights</source>
        <translation>因果权重</translation>
    </message>
    <message>
        <source>Gives a time weight only once the earlier times are learnt. Use it when the solution is right at the start and wrong later.</source>
        <translation>只有较早的时刻学会之后，才为后续时刻赋予权重。适用于解起初正确、之后出错的情况。</translation>
    </message>
    <message>
        <source>Stage %1, epoch %2</source>
        <translation>阶段 %1，第 %2 轮</translation>
    </message>
    <message>
        <source>Resampling (RAD)</source>
        <translation>重采样（RAD）</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Most points</source>
        <translation>点数上限</translation>
    </message>
    <message>
        <source>Refinement (RAR)</source>
        <translation>加密（RAR）</translation>
    </message>
    <message>
        <source>Keeps the training points, and adds more where the residual is largest.</source>
        <translation>保留训练点，并在残差最大处添加更多点。</translation>
    </message>
    <message>
        <source>Retain and resample (R3)</source>
        <translation>保留并重采样（R3）</translation>
    </message>
    <message>
        <source>Keeps the training points whose residual is above the mean, and draws the others anew. Points gather where the network fails, and leave when it has learnt.</source>
        <translation>保留残差高于均值的训练点，其余的点重新抽取。点会聚集到网络出错的地方，待网络学会后再散开。</translation>
    </message>
    <message>
        <source>Marching through time</source>
        <translation>时间推进</translation>
    </message>
    <message>
        <source>Trains on the first window of time, and adds the next with each draw. Use it when the solution fades to zero after a correct start.</source>
        <translation>先在第一个时间窗口上训练，每次抽样再加入下一个窗口。适用于解起初正确、随后衰减为零的情况。</translation>
    </message>
    <message>
        <source>the time limit is reached</source>
        <translation>已达到时间上限</translation>
    </message>
    <message>
        <source>Point limit</source>
        <translation>点数限制</translation>
    </message>
    <message>
        <source>NTK weights</source>
        <translation>NTK 权重</translation>
    </message>
    <message>
        <source>Divides each condition&apos;s weight by the mean diagonal of its neural tangent kernel. All then learn at a like pace, whatever their units.</source>
        <translation>将每个条件的权重除以其神经正切核的对角线均值。这样无论单位如何，各条件都以相近的速度学习。</translation>
    </message>
    <message>
        <source>Gradient weights</source>
        <translation>梯度加权</translation>
    </message>
    <message>
        <source>Weighs the conditions so that their gradients are equally long, and none drowns the others.</source>
        <translation>为各条件加权，使其梯度长度相等，不会有某个条件压过其他条件。</translation>
    </message>
    <message>
        <source>there is no array &quot;%1&quot;; the keys are %2</source>
        <translation>没有数组 &quot;%1&quot;；现有的键为 %2</translation>
    </message>
    <message>
        <source>there is no array yet; add one, and choose its file</source>
        <translation>还没有数组；请添加一个并选择其文件</translation>
    </message>
    <message>
        <source>the array has no file yet; choose one</source>
        <translation>数组还没有文件；请选择一个</translation>
    </message>
    <message>
        <source>two arrays are called &quot;%1&quot;; rename one</source>
        <translation>有两个数组都名为 &quot;%1&quot;；请重命名其中一个</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no test samples; give every array a test file or test key, or none of them</source>
        <translation>&quot;%1&quot; 没有测试样本；请为每个数组都指定测试文件或测试键，或者都不指定</translation>
    </message>
    <message>
        <source>the classes must all differ, and be at most %1</source>
        <translation>类别必须互不相同，且最多 %1 个</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than the limit of %2 classes; if its numbers are amounts, set &quot;categorical&quot; to false</source>
        <translation>&quot;%1&quot; 的类别数超过上限 %2；若其中的数字表示数量，请将 &quot;categorical&quot; 设为 false</translation>
    </message>
    <message>
        <source>samples of shape %1 are taken for %2 channels; if the channels are last, move that axis to the front, or save the array as bytes</source>
        <translation>形状为 %1 的样本被视为有 %2 个通道；若通道在最后一维，请将该轴移到最前，或将数组保存为字节类型</translation>
    </message>
    <message>
        <source>classes need one number for each sample, but a sample has %1; save their positions, or set &quot;categorical&quot; to false</source>
        <translation>类别要求每个样本只有一个数，但一个样本有 %1 个；请保存类别的序号，或将 &quot;categorical&quot; 设为 false</translation>
    </message>
    <message>
        <source>the class is %1, but &quot;classes&quot; names those from 0 to %2</source>
        <translation>类别为 %1，但 &quot;classes&quot; 只命名了 0 到 %2 的类别</translation>
    </message>
    <message>
        <source>samples with a category that the model has not seen, taken for none: %1</source>
        <translation>含有模型未见过的类别、按无类别处理的样本：%1</translation>
    </message>
    <message>
        <source>its samples have the shape %1, but those of &quot;%2&quot; have %3; the first axis must count the samples</source>
        <translation>其样本的形状为 %1，但 &quot;%2&quot; 的样本形状为 %3；第一个轴必须是样本轴</translation>
    </message>
    <message>
        <source>it has %1 samples, but &quot;%2&quot; has %3; all arrays must have as many, along their first axis</source>
        <translation>它有 %1 个样本，但 &quot;%2&quot; 有 %3 个；所有数组沿第一个轴的样本数必须相同</translation>
    </message>
    <message>
        <source>there is no file for &quot;%1&quot;; give an npz file with an array for each variable, or a file for each in order</source>
        <translation>&quot;%1&quot; 没有对应的文件；请提供一个 npz 文件，其中每个变量对应一个数组，或按顺序为每个变量各提供一个文件</translation>
    </message>
    <message>
        <source>there are %1 files, but only %2 variables; give one for each</source>
        <translation>有 %1 个文件，但只有 %2 个变量；请为每个变量各提供一个文件</translation>
    </message>
    <message>
        <source>every sample of the target &quot;%1&quot; is &quot;%2&quot;; there must be two classes or more to tell apart</source>
        <translation>目标 &quot;%1&quot; 的所有样本都是 &quot;%2&quot;；至少要有两个类别才能区分</translation>
    </message>
    <message>
        <source>there is no target &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>没有目标 &quot;%1&quot;；最接近的是 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 classes, but there are only %3 training rows; give training a larger share, or bring more samples</source>
        <translation>&quot;%1&quot; 有 %2 个类别，但只有 %3 个训练行；请增大训练的比例，或提供更多样本</translation>
    </message>
    <message>
        <source>classes of &quot;%1&quot; without a training row, which cannot be learnt: %2, such as &quot;%3&quot;</source>
        <translation>&quot;%1&quot; 中没有训练行、因而无法学习的类别：%2 个，如 &quot;%3&quot;</translation>
    </message>
    <message>
        <source>no file of samples is given</source>
        <translation>未提供样本文件</translation>
    </message>
    <message>
        <source>The column or array.</source>
        <translation>列或数组。</translation>
    </message>
    <message>
        <source>The shape of one sample, channels first.</source>
        <translation>单个样本的形状，通道在前。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The names of its classes, if it has any.</source>
        <translation>其类别的名称（如有）。</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>What is subtracted before the model sees it.</source>
        <translation>送入模型之前减去的值。</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>What it is then divided by.</source>
        <translation>随后除以的值。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充值</translation>
    </message>
    <message>
        <source>The number that stands in for an empty cell.</source>
        <translation>用于代替空单元格的数。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>The variables that the model reads, in order.</source>
        <translation>模型读取的变量，按顺序排列。</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>The variables that it predicts, in order.</source>
        <translation>模型预测的变量，按顺序排列。</translation>
    </message>
    <message>
        <source>it holds more than %1 million files, or folders more than %2 deep; choose the folder of the images alone</source>
        <translation>其中的文件超过 %1 百万个，或文件夹嵌套超过 %2 层；请选择只含图像的文件夹</translation>
    </message>
    <message>
        <source>cannot read the folder: %1</source>
        <translation>无法读取文件夹：%1</translation>
    </message>
    <message>
        <source>images skipped for their format: %1, such as %2; save them as PNG or JPEG</source>
        <translation>因格式而跳过的图像：%1 张，如 %2；请将其保存为 PNG 或 JPEG</translation>
    </message>
    <message>
        <source>the folder has no PNG, JPEG, BMP, GIF, TGA or PNM images</source>
        <translation>文件夹中没有 PNG、JPEG、BMP、GIF、TGA 或 PNM 图像</translation>
    </message>
    <message>
        <source>the images have no classes; put them in a folder for each class, or set &quot;reconstruct&quot;</source>
        <translation>图像没有类别；请按类别放入各自的文件夹，或设置 &quot;reconstruct&quot;</translation>
    </message>
    <message>
        <source>images skipped because they are in no folder of a class: %1</source>
        <translation>因不在任何类别文件夹中而跳过的图像：%1 张</translation>
    </message>
    <message>
        <source>give a height and a width from 1 to %1, or one number for both</source>
        <translation>请给出 1 到 %1 之间的高度和宽度，或用一个数同时表示二者</translation>
    </message>
    <message>
        <source>the name of the folder &quot;%1&quot; is not UTF-8; rename it</source>
        <translation>文件夹 &quot;%1&quot; 的名称不是 UTF-8 编码；请重命名</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 classes</source>
        <translation>类别数超过上限 %1</translation>
    </message>
    <message>
        <source>there are no images yet; choose their folder</source>
        <translation>还没有图像；请选择图像所在的文件夹</translation>
    </message>
    <message>
        <source>the folder has no images; for a table or an array, choose its file</source>
        <translation>文件夹中没有图像；若是表格或数组，请选择其文件</translation>
    </message>
    <message>
        <source>this is one image; choose the folder that holds a folder for each class</source>
        <translation>这是单张图像；请选择包含各类别子文件夹的文件夹</translation>
    </message>
    <message>
        <source>the numbers of &quot;%1&quot; are too large to square; give them in a larger unit</source>
        <translation>&quot;%1&quot; 的数值过大，无法求平方；请改用更大的单位</translation>
    </message>
    <message>
        <source>the same in every training row, and so of no use: %1</source>
        <translation>在每个训练行中都相同，因此没有用处：%1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, but a cross-entropy needs classes, or targets from 0 to 1; make it a category, or choose another loss</source>
        <translation>&quot;%1&quot; 为 %2，但交叉熵需要类别，或 0 到 1 之间的目标；请将它设为类别变量，或选择其他损失</translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>Stratify</source>
        <translation>分层</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Losses by target</source>
        <translation>各目标的损失</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>工作线程数</translation>
    </message>
    <message>
        <source>Mean squared error</source>
        <translation>均方误差</translation>
    </message>
    <message>
        <source>Mean absolute error</source>
        <translation>平均绝对误差</translation>
    </message>
    <message>
        <source>Huber</source>
        <translation>Huber</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>合页损失</translation>
    </message>
    <message>
        <source>Binary cross-entropy</source>
        <translation>二元交叉熵</translation>
    </message>
    <message>
        <source>Categorical cross-entropy</source>
        <translation>分类交叉熵</translation>
    </message>
    <message>
        <source>Refuse the table</source>
        <translation>拒绝该表格</translation>
    </message>
    <message>
        <source>Skip the row</source>
        <translation>跳过该行</translation>
    </message>
    <message>
        <source>Fill the cell</source>
        <translation>填充单元格</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>Delta</translation>
    </message>
    <message>
        <source>Label smoothing</source>
        <translation>标签平滑</translation>
    </message>
    <message>
        <source>The share of a cross-entropy&apos;s target that is spread over all classes. About 0.1 keeps a model from growing too sure.</source>
        <translation>交叉熵的目标中分摊到所有类别的比例。取 0.1 左右可防止模型过于自信。</translation>
    </message>
    <message>
        <source>What the model and the results call it. If it is empty, it is the key, or else the name of the file.</source>
        <translation>它在模型和结果中的名称。留空则使用键，没有键则使用文件名。</translation>
    </message>
    <message>
        <source>An npy, npz or IDX file. It may be gzipped.</source>
        <translation>npy、npz 或 IDX 文件，可以经过 gzip 压缩。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>The array&apos;s name in an npz file that has several.</source>
        <translation>npz 文件含多个数组时，该数组的名称。</translation>
    </message>
    <message>
        <source>Test file</source>
        <translation>测试文件</translation>
    </message>
    <message>
        <source>The file of its test samples, if they are kept apart.</source>
        <translation>测试样本单独存放时，其所在的文件。</translation>
    </message>
    <message>
        <source>Test key</source>
        <translation>测试键</translation>
    </message>
    <message>
        <source>Categorical</source>
        <translation>类别型</translation>
    </message>
    <message>
        <source>the cell in column &quot;%1&quot; is empty; fill it, remove the row, or let &quot;empty_cells&quot; skip or fill</source>
        <translation>列 &quot;%1&quot; 中的单元格为空；请填写它、删除该行，或将 &quot;empty_cells&quot; 设为跳过或填充</translation>
    </message>
    <message>
        <source>every row has an empty cell, as this one in column &quot;%1&quot;, so none is left; fill the cells, or ignore their column</source>
        <translation>每一行都有空单元格，例如列 &quot;%1&quot; 中的这一个，因此没有可用的行；请填写这些单元格，或忽略其所在列</translation>
    </message>
    <message>
        <source>rows skipped for an empty cell: %1 of %2, the first here in column &quot;%3&quot;</source>
        <translation>因有空单元格而跳过的行：%1 行（共 %2 行），第一处在此处的列 &quot;%3&quot; 中</translation>
    </message>
    <message>
        <source>empty cells filled with the training mean, or with no category: %1, the first here in column &quot;%2&quot;</source>
        <translation>以训练均值或“无类别”填充的空单元格：%1 个，第一个在此处的列 &quot;%2&quot; 中</translation>
    </message>
    <message>
        <source>these numbers are left out, because the names are taken from line %1; if they are samples, keep one table in the file</source>
        <translation>名称取自第 %1 行，因此这些数值被略去；如果它们是样本，请在文件中只保留一张表</translation>
    </message>
    <message>
        <source>this row is taken for units, and left out</source>
        <translation>此行被视为单位行，已略去</translation>
    </message>
    <message>
        <source>column &quot;%1&quot; has more than the limit of %2 classes; list it under &quot;ignore&quot;, or join its rare classes</source>
        <translation>列 &quot;%1&quot; 的类别数超过上限 %2；请将其列入 &quot;ignore&quot;，或合并其中的稀有类别</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not UTF-8 text; save the table as &quot;CSV UTF-8&quot;</source>
        <translation>&quot;%1&quot; 不是 UTF-8 文本；请将表格另存为 &quot;CSV UTF-8&quot;</translation>
    </message>
    <message>
        <source>this row holds the totals or means of the rows above it; remove it, or move it up if it is a sample</source>
        <translation>此行是上方各行的合计或均值；请删除它，如果它是样本则将其上移</translation>
    </message>
    <message>
        <source>cells in column &quot;%1&quot; with a category that the model has not seen, taken for none: %2, the first here (&quot;%3&quot;)</source>
        <translation>列 &quot;%1&quot; 中类别未被模型见过、按无类别处理的单元格：%2 个，第一个在此处（&quot;%3&quot;）</translation>
    </message>
    <message>
        <source>no column is left to predict from; list the inputs</source>
        <translation>没有可作为预测依据的列了；请列出输入</translation>
    </message>
    <message>
        <source>column &quot;%1&quot; has no values; fill it, or list it under &quot;ignore&quot;</source>
        <translation>列 &quot;%1&quot; 没有值；请填写它，或将其列入 &quot;ignore&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column &quot;%2&quot; is not a finite number; write one such as -1234.5, with no grouping or unit, or list the column under &quot;categories&quot; or &quot;ignore&quot;</source>
        <translation>列 &quot;%2&quot; 中的 &quot;%1&quot; 不是有限数值；请写成 -1234.5 这样不带千位分隔符和单位的形式，或将该列列入 &quot;categories&quot; 或 &quot;ignore&quot;</translation>
    </message>
    <message>
        <source>column &quot;%1&quot; has too many different texts to be classes, such as &quot;%2&quot;; list it under &quot;ignore&quot;, or under &quot;categories&quot; if it has at most %3</source>
        <translation>列 &quot;%1&quot; 中不同的文本过多（如 &quot;%2&quot;），无法作为类别；请将其列入 &quot;ignore&quot;，若不超过 %3 种也可列入 &quot;categories&quot;</translation>
    </message>
    <message>
        <source>column %1 has no name, and is left out</source>
        <translation>第 %1 列没有名称，已略去</translation>
    </message>
    <message>
        <source>the input &quot;%1&quot; only counts the rows; list it under &quot;ignore&quot;</source>
        <translation>输入 &quot;%1&quot; 只是行的序号；请将其列入 &quot;ignore&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column &quot;%2&quot; and &quot;%3&quot; (%4) count as two classes; if they are one, spell them alike</source>
        <translation>列 &quot;%2&quot; 中的 &quot;%1&quot; 与 &quot;%3&quot;（%4）被算作两个类别；如果它们是同一类，请统一写法</translation>
    </message>
    <message>
        <source>column &quot;%1&quot; has %2 classes, but may have from 1 to %3; list it under &quot;ignore&quot;</source>
        <translation>列 &quot;%1&quot; 有 %2 个类别，但只允许 1 到 %3 个；请将其列入 &quot;ignore&quot;</translation>
    </message>
    <message>
        <source>there is no table yet; choose its file</source>
        <translation>还没有表格；请选择表格文件</translation>
    </message>
    <message>
        <source>there is no target yet; choose the column to predict</source>
        <translation>还没有目标；请选择要预测的列</translation>
    </message>
    <message>
        <source>its input number %1 is a constant, and must depend on the model&apos;s inputs</source>
        <translation>它的第 %1 个输入是常量，但必须依赖于模型的输入</translation>
    </message>
    <message>
        <source>its input has been transposed, which no node does</source>
        <translation>它的输入经过了转置，而没有节点能执行此操作</translation>
    </message>
    <message>
        <source>it has %1 operators, and the limit is %2; import a smaller model</source>
        <translation>它有 %1 个算子，而上限为 %2；请导入更小的模型</translation>
    </message>
    <message>
        <source>the tensor &quot;%1&quot; is sparse; save the model with dense tensors</source>
        <translation>张量 &quot;%1&quot; 是稀疏的；请用稠密张量保存模型</translation>
    </message>
    <message>
        <source>the file is damaged, cut short or not an ONNX model</source>
        <translation>文件已损坏、不完整或不是 ONNX 模型</translation>
    </message>
    <message>
        <source>the tensor &quot;%1&quot; is external data, in another file; save the model as one file, as torch.onnx.export does with external_data=False</source>
        <translation>张量 &quot;%1&quot; 是位于另一文件中的外部数据；请将模型保存为单个文件，例如在 torch.onnx.export 中使用 external_data=False</translation>
    </message>
    <message>
        <source>it has more than %1 weights, which is the limit; import a smaller model</source>
        <translation>它的权重数超过上限 %1；请导入更小的模型</translation>
    </message>
    <message>
        <source>the tensor &quot;%1&quot; has the type %2; save the model in float32 or float64</source>
        <translation>张量 &quot;%1&quot; 的类型为 %2；请以 float32 或 float64 保存模型</translation>
    </message>
    <message>
        <source>the tensor &quot;%1&quot; holds a NaN; export a model whose training has not diverged</source>
        <translation>张量 &quot;%1&quot; 含有 NaN；请导出训练未发散的模型</translation>
    </message>
    <message>
        <source>the input &quot;%1&quot; has no fixed shape after the batch; export the model with the batch as its first axis, and no other dynamic one</source>
        <translation>输入 &quot;%1&quot; 在批轴之后没有固定形状；导出模型时请以批作为第一个轴，且不含其他动态轴</translation>
    </message>
    <message>
        <source>it has more than %1 numbers in one value, which is the limit</source>
        <translation>它的单个值所含的数超过上限 %1 个</translation>
    </message>
    <message>
        <source>its inputs and attributes do not fit one another</source>
        <translation>它的输入与属性互不匹配</translation>
    </message>
    <message>
        <source>its input number %1 is computed, and must be a constant</source>
        <translation>它的第 %1 个输入由计算得出，但必须是常量</translation>
    </message>
    <message>
        <source>it does not keep the samples of a batch apart</source>
        <translation>它没有让一批中的各样本保持独立</translation>
    </message>
    <message>
        <source>it has steps other than 1</source>
        <translation>它有不为 1 的步长</translation>
    </message>
    <message>
        <source>it cuts the batch, or more than one axis</source>
        <translation>它切分了批轴，或切分了多个轴</translation>
    </message>
    <message>
        <source>its constant does not fit the shape of one sample</source>
        <translation>它的常量与单个样本的形状不匹配</translation>
    </message>
    <message>
        <source>no node stands for this operator</source>
        <translation>没有与此算子对应的节点</translation>
    </message>
    <message>
        <source>no node stands for it with %1</source>
        <translation>带有 %1 时，没有与它对应的节点</translation>
    </message>
    <message>
        <source>only its first output can be used</source>
        <translation>只能使用它的第一个输出</translation>
    </message>
    <message>
        <source>it computes a constant in a way that the import does not know</source>
        <translation>它计算常量的方式不受导入功能支持</translation>
    </message>
    <message>
        <source>it works along one axis, and the node over all of a sample</source>
        <translation>它沿单个轴运算，而节点作用于整个样本</translation>
    </message>
    <message>
        <source>its input has neither one nor two axes after the channels</source>
        <translation>它的输入在通道之后的轴数既不是一个也不是两个</translation>
    </message>
    <message>
        <source>its pads or its ceil_mode lead the window beyond the input, and pooling nodes do not pad</source>
        <translation>它的 pads 或 ceil_mode 使窗口超出输入范围，而池化节点不做填充</translation>
    </message>
    <message>
        <source>it is not the mean of each whole channel</source>
        <translation>它不是对每个完整通道求均值</translation>
    </message>
    <message>
        <source>it is not the dot product of two values</source>
        <translation>它不是两个值的点积</translation>
    </message>
    <message>
        <source>it does more than repeat each value a whole number of times</source>
        <translation>它不只是把每个值重复整数次</translation>
    </message>
    <message>
        <source>it has several numbers where a node takes one</source>
        <translation>节点只接受一个数的地方，它有多个数</translation>
    </message>
    <message>
        <source>it casts to another type than float32 or float64</source>
        <translation>它转换成了 float32 或 float64 以外的类型</translation>
    </message>
    <message>
        <source>its constant gives numbers that are not finite</source>
        <translation>它的常量会产生非有限的数值</translation>
    </message>
    <message>
        <source>its inputs differ in shape, and not by a number for each sample or for each channel</source>
        <translation>它的各输入形状不同，且不属于每个样本一个数或每个通道一个数的情形</translation>
    </message>
    <message>
        <source>it works along the axis %1, and nodes only along the first after the batch</source>
        <translation>它沿轴 %1 运算，而节点只沿批轴之后的第一个轴运算</translation>
    </message>
    <message>
        <source>it does more than move the channels between the first axis and the last</source>
        <translation>它不只是在第一个轴与最后一个轴之间移动通道</translation>
    </message>
    <message>
        <source>only a convolution can pad its input</source>
        <translation>只有卷积可以填充其输入</translation>
    </message>
    <message>
        <source>it is far larger than a network can be; import a smaller model</source>
        <translation>它远远超出网络允许的大小；请导入更小的模型</translation>
    </message>
    <message>
        <source>%1, %2 &quot;%3&quot;</source>
        <translation>%1，%2 &quot;%3&quot;</translation>
    </message>
    <message>
        <source>%1, %2 &quot;%3&quot; and %4 more</source>
        <translation>%1，%2 &quot;%3&quot; 及另外 %4 个</translation>
    </message>
    <message>
        <source>%1; export the model without it</source>
        <translation>%1；请去掉它后再导出模型</translation>
    </message>
    <message>
        <source>it needs more than %1 nodes or %2 edges, which are the limits; import a smaller model</source>
        <translation>它所需的节点或边超过上限（%1 个节点、%2 条边）；请导入更小的模型</translation>
    </message>
    <message>
        <source>%1, as the node &quot;%2&quot;</source>
        <translation>%1，作为节点 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Save the project in another folder</source>
        <translation>无法写入 %1：%2。请将项目保存到其他文件夹</translation>
    </message>
    <message>
        <source>%1 is not the folder of a trained run; choose one such as NAME.runs/001</source>
        <translation>%1 不是已完成训练的运行的文件夹；请选择 NAME.runs/001 这样的文件夹</translation>
    </message>
    <message>
        <source>%1 has no trained run yet; open it and press Train</source>
        <translation>%1 还没有完成训练的运行；请打开它并点击“训练”</translation>
    </message>
    <message>
        <source>The node has changed meanwhile; choose its model again.</source>
        <translation>该节点在此期间已更改；请重新选择其模型。</translation>
    </message>
    <message>
        <source>the samples take more than the limit of %1 GB; use fewer or smaller ones</source>
        <translation>样本占用的空间超过上限 %1 GB；请使用更少或更小的样本</translation>
    </message>
    <message>
        <source>there is no memory for %1 MB of samples; use fewer or smaller ones</source>
        <translation>内存不足，无法容纳 %1 MB 的样本；请使用更少或更小的样本</translation>
    </message>
    <message>
        <source>the archive holds no npy arrays</source>
        <translation>归档中没有 npy 数组</translation>
    </message>
    <message>
        <source>the array&apos;s header is damaged; save or fetch the file again</source>
        <translation>数组的文件头已损坏；请重新保存或获取该文件</translation>
    </message>
    <message>
        <source>the elements are of type &quot;%1&quot;, and not plain numbers; save them as floats or integers, as with astype(&quot;float32&quot;)</source>
        <translation>元素类型为 &quot;%1&quot;，不是普通数值；请保存为浮点数或整数，例如使用 astype(&quot;float32&quot;)</translation>
    </message>
    <message>
        <source>this is not an npy, npz or IDX file</source>
        <translation>这不是 npy、npz 或 IDX 文件</translation>
    </message>
    <message>
        <source>the header announces the shape [%1], which is more than the file holds; save or fetch the file again</source>
        <translation>文件头声明的形状为 [%1]，超出了文件的实际内容；请重新保存或获取该文件</translation>
    </message>
    <message>
        <source>most rows are far shorter than the %1 names on line %2; give each column a cell</source>
        <translation>大多数行的单元格远少于第 %2 行的 %1 个名称；请为每一列提供单元格</translation>
    </message>
    <message>
        <source>there are no rows below the names</source>
        <translation>名称下方没有数据行</translation>
    </message>
    <message>
        <source>the point in &quot;%1&quot; may mark decimals or thousands; save the numbers with no grouping, or separate the cells by commas if it marks decimals</source>
        <translation>&quot;%1&quot; 中的点可能是小数点，也可能是千位分隔符；请保存为不带千位分隔符的数值，若它是小数点则用逗号分隔单元格</translation>
    </message>
    <message>
        <source>the image has %1 by %2 pixels, but may have from one pixel to %3 million; replace or remove it</source>
        <translation>图像为 %1 × %2 像素，但只允许 1 像素到 %3 百万像素；请替换或移除它</translation>
    </message>
    <message>
        <source>the image is cut short, or has 16 bits; save it as PNG</source>
        <translation>图像不完整，或为 16 位图像；请将其保存为 PNG</translation>
    </message>
    <message>
        <source>there is a zero byte, so this is not text, but perhaps a workbook; save it as &quot;CSV UTF-8&quot;</source>
        <translation>含有零字节，因此这不是文本，可能是工作簿；请将其另存为 &quot;CSV UTF-8&quot;</translation>
    </message>
    <message>
        <source>the file is empty; a table has a row of names and then its rows</source>
        <translation>文件为空；表格应先有一行名称，然后是各数据行</translation>
    </message>
    <message>
        <source>Leaky ReLU</source>
        <translation>Leaky ReLU</translation>
    </message>
    <message>
        <source>Each feature x if it is positive, else 0.01 x, so that no unit stops learning. Like ReLU, it does not suit equations of second or higher order.</source>
        <translation>特征 x 为正时取 x，否则取 0.01 x，使任何单元都不会停止学习。与 ReLU 一样，它不适合二阶及更高阶的方程。</translation>
    </message>
    <message>
        <source>ELU</source>
        <translation>ELU</translation>
    </message>
    <message>
        <source>Each feature x if it is positive, else exp(x) - 1. Its second derivative jumps at 0.</source>
        <translation>特征 x 为正时取 x，否则取 exp(x) - 1。其二阶导数在 0 处跳变。</translation>
    </message>
    <message>
        <source>SELU</source>
        <translation>SELU</translation>
    </message>
    <message>
        <source>An ELU scaled to keep a mean of 0 and a variance of 1 from layer to layer. Start its layers with the LeCun normal initialiser.</source>
        <translation>经过缩放的 ELU，可逐层保持均值为 0、方差为 1。相应的层请用 LeCun 正态初始化。</translation>
    </message>
    <message>
        <source>the maximum %1 is below the minimum %2; raise it, or lower the minimum</source>
        <translation>最大值 %1 小于最小值 %2；请增大最大值，或减小最小值</translation>
    </message>
    <message>
        <source>the order %1 gives no norm; use 1 or more, or 0 for the largest magnitude</source>
        <translation>阶数 %1 不构成范数；请使用 1 或更大的值，或用 0 表示最大绝对值</translation>
    </message>
    <message>
        <source>the noise has no size yet; give its magnitude, or its precision and its leakage</source>
        <translation>噪声还没有大小；请给出其幅度，或给出其精度和泄漏率</translation>
    </message>
    <message>
        <source>no magnitude gives a leakage of %1 at a precision of %2; raise the precision, or give the magnitude instead</source>
        <translation>精度为 %2 时，任何幅度都无法得到 %1 的泄漏率；请提高精度，或改为给出幅度</translation>
    </message>
    <message>
        <source>no precision gives a leakage of %1 at a magnitude of %2; lower the leakage, or leave it out</source>
        <translation>幅度为 %2 时，任何精度都无法得到 %1 的泄漏率；请降低泄漏率，或将其留空</translation>
    </message>
    <message>
        <source>a magnitude of %1 at a precision of %2 gives a leakage of %3, not %4; leave one of the three out</source>
        <translation>幅度为 %1、精度为 %2 时，泄漏率是 %3 而不是 %4；请将三者之一留空</translation>
    </message>
    <message>
        <source>this rule needs a node with one output; put it on the nodes after this one</source>
        <translation>此规则要求节点只有一个输出；请将它设在此节点之后的节点上</translation>
    </message>
    <message>
        <source>this rule works feature by feature, but the input is %1 and the output %2; choose exact or stop, or draw the backward graph</source>
        <translation>此规则逐特征作用，但输入为 %1，输出为 %2；请选择精确或停止，或绘制反向图</translation>
    </message>
    <message>
        <source>%1 outputs of &quot;%2&quot; are in use, but %3 edges lead here; connect one gradient for each, in order, and sum others with an add node</source>
        <translation>&quot;%2&quot; 有 %1 个输出在使用，但有 %3 条边通到这里；请按顺序为每个输出连接一个梯度，其余梯度用相加节点求和</translation>
    </message>
    <message>
        <source>it is given a gradient of %1, but the output of &quot;%2&quot; is %3; lead the gradient through the adjoints in between, or through a dense node with units = %4</source>
        <translation>它收到的梯度为 %1，但 &quot;%2&quot; 的输出为 %3；请让梯度经过中间的伴随节点，或经过 units = %4 的全连接节点</translation>
    </message>
    <message>
        <source>the forward graph has no node &quot;%1&quot;; name one, remove this node, or generate the backward graph anew</source>
        <translation>前向图中没有节点 &quot;%1&quot;；请指定一个节点、移除此节点，或重新生成反向图</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an output node; name one</source>
        <translation>&quot;%1&quot; 不是输出节点；请指定一个输出节点</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no input, and so no adjoint; remove this node</source>
        <translation>&quot;%1&quot; 没有输入，因此没有伴随；请移除此节点</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to no output, so it has no gradient; connect it, or remove this node</source>
        <translation>&quot;%1&quot; 不通向任何输出，因此没有梯度；请连接它，或移除此节点</translation>
    </message>
    <message>
        <source>no gradient reaches %1, so training will not change them; lead one here, or freeze the node</source>
        <translation>没有梯度到达 %1，因此训练不会改变它们；请将梯度引到这里，或冻结该节点</translation>
    </message>
    <message>
        <source>here the network passes the limit of %1 operations; use fewer nodes or rounds</source>
        <translation>网络在此处超过了 %1 个运算的上限；请减少节点或迭代次数</translation>
    </message>
    <message>
        <source>it shares the weights &quot;%1&quot;, which are %2, but its input needs %3; give both uses inputs of one shape, or weights of their own</source>
        <translation>它共享的权重 &quot;%1&quot; 为 %2，但其输入需要 %3；请让两处的输入形状相同，或各用各的权重</translation>
    </message>
    <message>
        <source>%1, as %2</source>
        <translation>%1，同 %2</translation>
    </message>
    <message>
        <source>%1, until %2</source>
        <translation>%1，截至 %2</translation>
    </message>
    <message>
        <source>equations need exact gradients, so a backward graph is for problems on data</source>
        <translation>方程需要精确梯度，因此反向图仅用于数据问题</translation>
    </message>
    <message>
        <source>the forward graph has faults; mend them first</source>
        <translation>前向图有错误；请先修正</translation>
    </message>
    <message>
        <source>Initialiser</source>
        <translation>初始化方法</translation>
    </message>
    <message>
        <source>How the weights that training starts from are drawn. Glorot suits tanh, He suits ReLU, and LeCun suits SELU.</source>
        <translation>训练初始权重的抽取方式。Glorot 适合 tanh，He 适合 ReLU，LeCun 适合 SELU。</translation>
    </message>
    <message>
        <source>L1 penalty</source>
        <translation>L1 惩罚</translation>
    </message>
    <message>
        <source>L2 penalty</source>
        <translation>L2 惩罚</translation>
    </message>
    <message>
        <source>Weight transforms</source>
        <translation>权重变换</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an input; the inputs are %2</source>
        <translation>&quot;%1&quot; 不是输入；输入有 %2</translation>
    </message>
    <message>
        <source>the problem has no targets yet; choose at least one</source>
        <translation>问题还没有目标；请至少选择一个</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a target; the targets are %2</source>
        <translation>&quot;%1&quot; 不是目标；目标有 %2</translation>
    </message>
    <message>
        <source>its input is %1, but must have %2 values to give %3; change the nodes before it, or add a flatten node and a dense node with units = %2</source>
        <translation>它的输入为 %1，但必须有 %2 个值才能给出 %3；请修改它之前的节点，或添加一个展平节点和一个 units = %2 的全连接节点</translation>
    </message>
    <message>
        <source>penalties and weight transforms are for problems on data; remove them from &quot;%1&quot;</source>
        <translation>惩罚和权重变换仅用于数据问题；请将它们从 &quot;%1&quot; 中移除</translation>
    </message>
    <message>
        <source>equations need the exact gradient of &quot;%1&quot;; other rules are for problems on data</source>
        <translation>方程需要 &quot;%1&quot; 的精确梯度；其他规则仅用于数据问题</translation>
    </message>
    <message>
        <source>its input is %1, which does not have %2 steps; give the loop&apos;s delay node one round for each step, or choose another axis</source>
        <translation>它的输入为 %1，并非 %2 步；请让循环的延迟节点每步迭代一次，或选择其他轴</translation>
    </message>
    <message>
        <source>with its blocks expanded and its loops unrolled, the model passes the limit of %1 nodes and edges; use fewer</source>
        <translation>展开块和循环后，模型超过了节点和边共 %1 个的上限；请减少数量</translation>
    </message>
    <message>
        <source>the model has no blocks; group some nodes into one</source>
        <translation>模型没有块；请将一些节点组合成块</translation>
    </message>
    <message>
        <source>there is no block &quot;%1&quot;; the blocks are %2</source>
        <translation>没有块 &quot;%1&quot;；现有的块为 %2</translation>
    </message>
    <message>
        <source>the block &quot;%1&quot; would contain itself; to repeat nodes, use a loop</source>
        <translation>块 &quot;%1&quot; 将包含自身；要重复节点，请使用循环</translation>
    </message>
    <message>
        <source>blocks can lie %1 deep within each other; ungroup one</source>
        <translation>块最多可嵌套 %1 层；请取消其中一个的组合</translation>
    </message>
    <message>
        <source>the block &quot;%1&quot; has %2 input nodes, but %3 edges lead here; connect one node for each, in order</source>
        <translation>块 &quot;%1&quot; 有 %2 个输入节点，但有 %3 条边通到这里；请按顺序为每个输入连接一个节点</translation>
    </message>
    <message>
        <source>the block &quot;%1&quot; has faults; open it to see them</source>
        <translation>块 &quot;%1&quot; 有错误；请打开它查看</translation>
    </message>
    <message>
        <source>the nodes before it do not tell its shape; give one</source>
        <translation>无法从它之前的节点推断其形状；请给出形状</translation>
    </message>
    <message>
        <source>it starts with the shape %1, but is then given %2; set its shape, or make the loop give back the shape that it takes</source>
        <translation>它的初始形状为 %1，随后却收到 %2；请设置其形状，或让循环返回的形状与接收的相同</translation>
    </message>
    <message>
        <source>there are %1 names for an input of width %2; name each feature or channel</source>
        <translation>宽度为 %2 的输入有 %1 个名称；请为每个特征或通道命名</translation>
    </message>
    <message>
        <source>the formula is empty; type one, such as g*(1 - y^2)</source>
        <translation>公式为空；请输入公式，如 g*(1 - y^2)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be parted from its loop. Select the whole loop, or leave this node out.</source>
        <translation>&quot;%1&quot; 不能与其循环分开。请选择整个循环，或不选此节点。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies between the selected nodes, so the block would feed itself. Select it too.</source>
        <translation>&quot;%1&quot; 位于所选节点之间，块的输出会流回自身。请将它一并选中。</translation>
    </message>
    <message>
        <source>A block needs an edge that leads in and one that leads out. Connect the nodes first.</source>
        <translation>块需要一条进入的边和一条引出的边。请先连接节点。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; uses no block.</source>
        <translation>&quot;%1&quot; 未使用任何块。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; shares the weights of &quot;%2&quot;, which only blocks can. Give it weights of its own first.</source>
        <translation>&quot;%1&quot; 共享 &quot;%2&quot; 的权重，而只有块才能共享。请先让它使用自己的权重。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a gradient rule, which would be lost. Clear it first.</source>
        <translation>&quot;%1&quot; 设有梯度规则，该规则将会丢失。请先清除它。</translation>
    </message>
    <message>
        <source>it takes channels × length or channels × height × width, but its input is %1; put a reshape node before it</source>
        <translation>它接受 通道 × 长度 或 通道 × 高度 × 宽度，但其输入为 %1；请在它之前放置重塑节点</translation>
    </message>
    <message>
        <source>there are %1 numbers for an input of %2; give one number, or one for each axis after the channels</source>
        <translation>输入为 %2，却给了 %1 个数；请给一个数，或为通道之后的每个轴各给一个</translation>
    </message>
    <message>
        <source>it takes channels × length, but its input is %1; use a 2D convolution, or put a reshape node before it</source>
        <translation>它接受 通道 × 长度，但其输入为 %1；请使用二维卷积，或在它之前放置重塑节点</translation>
    </message>
    <message>
        <source>it takes channels × height × width, but its input is %1; put a reshape node before it, or use a 1D convolution</source>
        <translation>它接受 通道 × 高度 × 宽度，但其输入为 %1；请在它之前放置重塑节点，或使用一维卷积</translation>
    </message>
    <message>
        <source>a window of %1 does not fit its input of %2 with a padding of %3; make it smaller, or pad more</source>
        <translation>填充为 %3 时，%2 的输入容纳不下 %1 的窗口；请缩小窗口，或增加填充</translation>
    </message>
    <message>
        <source>without a padding the output is always stride times as long as the input; give a padding, or set this to 0</source>
        <translation>未给出填充时，输出长度总是输入长度乘以步幅；请给出填充，或将此项设为 0</translation>
    </message>
    <message>
        <source>it is %1, but must be less than the stride, %2; lower it</source>
        <translation>它为 %1，但必须小于步幅 %2；请减小它</translation>
    </message>
    <message>
        <source>a padding of %1 crops away all that comes of its input of %2; lower it</source>
        <translation>%1 的填充会把 %2 的输入所产生的结果全部裁掉；请减小它</translation>
    </message>
    <message>
        <source>a window of %1 does not fit its input of %2; make it smaller, or remove this node</source>
        <translation>%2 的输入容纳不下 %1 的窗口；请缩小窗口，或移除此节点</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>卷积核数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>步幅</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Output padding</source>
        <translation>输出填充</translation>
    </message>
    <message>
        <source>Glorot normal</source>
        <translation>Glorot 正态</translation>
    </message>
    <message>
        <source>Glorot uniform</source>
        <translation>Glorot 均匀</translation>
    </message>
    <message>
        <source>He normal</source>
        <translation>He 正态</translation>
    </message>
    <message>
        <source>He uniform</source>
        <translation>He 均匀</translation>
    </message>
    <message>
        <source>LeCun normal</source>
        <translation>LeCun 正态</translation>
    </message>
    <message>
        <source>LeCun uniform</source>
        <translation>LeCun 均匀</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>全零</translation>
    </message>
    <message>
        <source>no output node gives the target &quot;%1&quot;; list it here, or add an output node for it</source>
        <translation>没有输出节点给出目标 &quot;%1&quot;；请在此列出它，或为它添加输出节点</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already gives the target &quot;%2&quot;; list each target in one output node only</source>
        <translation>&quot;%1&quot; 已给出目标 &quot;%2&quot;；每个目标只能列在一个输出节点中</translation>
    </message>
    <message>
        <source>equations need exact gradients, so a backward graph is for problems on data; remove it</source>
        <translation>方程需要精确梯度，因此反向图仅用于数据问题；请移除它</translation>
    </message>
    <message>
        <source>the network has no weights to train; unfreeze a node, or add a dense node</source>
        <translation>网络没有可训练的权重；请解冻一个节点，或添加全连接节点</translation>
    </message>
    <message>
        <source>there are %1 numbers for an input of %2; give one number, one for each channel, or one for each value</source>
        <translation>输入为 %2，却给了 %1 个数；请给一个数，或每个通道一个，或每个值一个</translation>
    </message>
    <message>
        <source>its inputs are %1 and %2; give them the same shape, or make one of them 1 wide</source>
        <translation>它的输入为 %1 和 %2；请使二者形状相同，或使其中之一宽度为 1</translation>
    </message>
    <message>
        <source>it takes two inputs, but has %1; remove the other edges</source>
        <translation>它接受两个输入，但现有 %1 个；请移除多余的边</translation>
    </message>
    <message>
        <source>its inputs are %1 and %2 wide; make them equally wide</source>
        <translation>它的输入宽度分别为 %1 和 %2；请使二者宽度相同</translation>
    </message>
    <message>
        <source>the sizes add up to %1, but the input is %3, and is cut along its first axis; make them add up to %2</source>
        <translation>各部分大小之和为 %1，但输入为 %3，且沿第一个轴切分；请使其总和为 %2</translation>
    </message>
    <message>
        <source>the shape has %1 axes; give from 1 to %2</source>
        <translation>形状有 %1 个轴；请给出 1 到 %2 个</translation>
    </message>
    <message>
        <source>each axis needs a length of 1 or more, and only one may be -1 for whatever is left</source>
        <translation>每个轴的长度须至少为 1，且只能有一个轴用 -1 表示剩余部分</translation>
    </message>
    <message>
        <source>its input is %1, and these %2 numbers do not fill %3; give lengths whose product is %2</source>
        <translation>它的输入为 %1，这 %2 个数无法恰好填满 %3；请给出乘积为 %2 的各轴长度</translation>
    </message>
    <message>
        <source>it would need more than a billion numbers in one value or weight; make it or its input smaller</source>
        <translation>它的单个值或权重将需要超过十亿个数；请缩小它或它的输入</translation>
    </message>
    <message>
        <source>it takes a flat value, but its input is %1; put a flatten node before it</source>
        <translation>它接受扁平的值，但其输入为 %1；请在它之前放置展平节点</translation>
    </message>
    <message>
        <source>its inputs are %1 and %2, and may differ in the first axis only; make the other axes agree, or put a flatten node after each</source>
        <translation>它的输入为 %1 和 %2，但只允许第一个轴不同；请使其他轴一致，或在每个输入之后放置展平节点</translation>
    </message>
    <message>
        <source>%1 of the network&apos;s %2 tensors start from this file</source>
        <translation>网络的 %2 个张量中有 %1 个从此文件初始化</translation>
    </message>
    <message>
        <source>%1; it has another shape for %2</source>
        <translation>%1；文件中 %2 的形状不同</translation>
    </message>
    <message>
        <source>%1; it lacks %2</source>
        <translation>%1；文件缺少 %2</translation>
    </message>
    <message>
        <source>%1; no node takes its %2</source>
        <translation>%1；没有节点使用文件中的 %2</translation>
    </message>
    <message>
        <source>it is a run&apos;s checkpoint, which does not describe the network; export the model as safetensors, and use that file</source>
        <translation>它是运行的检查点，不含网络的描述；请将模型导出为 safetensors，并使用该文件</translation>
    </message>
    <message>
        <source>it holds weights, but does not describe their network; export the model from Ansatz as safetensors, and use that file</source>
        <translation>它含有权重，但没有描述相应的网络；请从 Ansatz 将模型导出为 safetensors，并使用该文件</translation>
    </message>
    <message>
        <source>a newer Ansatz has exported it; update this one</source>
        <translation>它由较新版本的 Ansatz 导出；请更新当前版本</translation>
    </message>
    <message>
        <source>the description of its network is damaged at &quot;%1&quot;; export the model again</source>
        <translation>其网络描述在 &quot;%1&quot; 处损坏；请重新导出模型</translation>
    </message>
    <message>
        <source>the tensor &quot;%1&quot; is missing, or has not the shape that its node needs; export the model again</source>
        <translation>张量 &quot;%1&quot; 缺失，或形状不符合其节点的要求；请重新导出模型</translation>
    </message>
    <message>
        <source>it is ignored; set the gradient to formula, or clear it</source>
        <translation>它被忽略；请将梯度设为公式，或清除它</translation>
    </message>
    <message>
        <source>it leads to no adjoint node, so it has no effect; connect it or remove it</source>
        <translation>它不通向任何伴随节点，因此不起作用；请连接或移除它</translation>
    </message>
    <message>
        <source>it lies on a cycle that passes no delay node; add one, or remove an edge that leads back</source>
        <translation>它位于不经过延迟节点的环上；请添加延迟节点，或移除一条回连的边</translation>
    </message>
    <message>
        <source>it lies on a cycle; remove an edge that leads back, or allow loops and lead it through a delay node</source>
        <translation>它位于环上；请移除一条回连的边，或允许循环并让该边经过延迟节点</translation>
    </message>
    <message>
        <source>it works only in a loop; allow loops, or remove it</source>
        <translation>它只在循环中起作用；请允许循环，或移除它</translation>
    </message>
    <message>
        <source>it closes no loop; lead its output back to its input, through the nodes that are to be repeated</source>
        <translation>它没有闭合任何循环；请让它的输出经过要重复的节点，再回到它的输入</translation>
    </message>
    <message>
        <source>it leads into no loop; connect it to a node on a cycle with a delay node</source>
        <translation>它不通向任何循环；请将它连接到含延迟节点的环上的某个节点</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the same loop has %2 rounds; give both the same number</source>
        <translation>同一循环中的 &quot;%1&quot; 迭代 %2 次；请为二者设置相同的次数</translation>
    </message>
    <message>
        <source>choose a model that was exported in the safetensors format</source>
        <translation>请选择以 safetensors 格式导出的模型</translation>
    </message>
    <message>
        <source>that model computes nothing in a node &quot;%1&quot;; its nodes are %2</source>
        <translation>该模型中没有执行计算的节点 &quot;%1&quot;；其节点有 %2</translation>
    </message>
    <message>
        <source>its input is %1 wide, but that model takes %2 values (%3); give it those</source>
        <translation>它的输入宽度为 %1，但该模型接受 %2 个值（%3）；请提供这些值</translation>
    </message>
    <message>
        <source>Clip norm</source>
        <translation>范数裁剪</translation>
    </message>
    <message>
        <source>A gradient that is longer than this is scaled down to it, and keeps its direction. Try 1 if the loss has sudden spikes, as loops often give.</source>
        <translation>长度超过此值的梯度会被缩小到此值，方向不变。如果损失突然出现尖峰（循环常会如此），可尝试 1。</translation>
    </message>
    <message>
        <source>Clip value</source>
        <translation>数值裁剪</translation>
    </message>
    <message>
        <source>Rho</source>
        <translation>Rho</translation>
    </message>
    <message>
        <source>AMSGrad</source>
        <translation>AMSGrad</translation>
    </message>
    <message>
        <source>it cannot be copied into the run: %1</source>
        <translation>无法将它复制到运行中：%1</translation>
    </message>
    <message>
        <source>%1 needs the residuals of equations; on data, choose L-BFGS or Adam</source>
        <translation>%1 需要方程的残差；对于数据，请选择 L-BFGS 或 Adam</translation>
    </message>
    <message>
        <source>%1 searches along the true gradient, which noise, rounding, a gradient rule or a backward graph hides; choose Adam or SGD</source>
        <translation>%1 沿真实梯度搜索，而噪声、舍入、梯度规则或反向图会掩盖真实梯度；请选择 Adam 或 SGD</translation>
    </message>
    <message>
        <source>%1 needs the same loss at every evaluation, which dropout prevents; choose Adam or SGD, or remove the dropout</source>
        <translation>%1 要求每次求值的损失相同，而 Dropout 使之无法满足；请选择 Adam 或 SGD，或移除 Dropout</translation>
    </message>
    <message>
        <source>it acts on the points and conditions of equations; remove it from a problem on data</source>
        <translation>它作用于方程的点和条件；请将它从数据问题中移除</translation>
    </message>
    <message>
        <source>a batch needs %1 GB, and the limit is %2 GB; choose smaller batches, smaller images or a smaller network</source>
        <translation>一批需要 %1 GB，而上限为 %2 GB；请选择更小的批、图像或网络</translation>
    </message>
    <message>
        <source>batch normalisation needs two or more samples in a batch</source>
        <translation>批归一化要求一批中至少有两个样本</translation>
    </message>
    <message>
        <source>only a run on data is evaluated on samples; for equations, name the file as the problem&apos;s reference</source>
        <translation>只有基于数据的运行才能在样本上评估；对于方程，请将该文件指定为问题的参考解</translation>
    </message>
    <message>
        <source>it has no samples</source>
        <translation>它没有样本</translation>
    </message>
    <message>
        <source>the training loss is not a finite number; lower the learning rate</source>
        <translation>训练损失不是有限数值；请降低学习率</translation>
    </message>
    <message>
        <source>%1 training samples</source>
        <translation>%1 个训练样本</translation>
    </message>
    <message>
        <source>%1 training points</source>
        <translation>%1 个训练点</translation>
    </message>
    <message>
        <source>resuming at step %1: %2 parameters, %3, %4 threads, %5</source>
        <translation>从第 %1 步继续：%2 个参数，%3，%4 个线程，%5</translation>
    </message>
    <message>
        <source>training: %2 parameters, %3, %4 threads, %5</source>
        <translation>训练：%2 个参数，%3，%4 个线程，%5</translation>
    </message>
    <message>
        <source>the run has no step left: %1</source>
        <translation>该运行已没有剩余步数：%1</translation>
    </message>
    <message>
        <source>the loss is not a finite number at %1</source>
        <translation>损失在 %1 处不是有限数值</translation>
    </message>
    <message>
        <source>the gradient is not a finite number</source>
        <translation>梯度不是有限数值</translation>
    </message>
    <message>
        <source>this loss needs classes, but &quot;%1&quot; is read as numbers; mark it as a category, or choose another loss</source>
        <translation>此损失需要类别，但 &quot;%1&quot; 被读作数值；请将它标记为类别，或选择其他损失</translation>
    </message>
    <message>
        <source>binary cross-entropy takes &quot;%1&quot; for probabilities; put a sigmoid before its output node</source>
        <translation>二元交叉熵将 &quot;%1&quot; 视为概率；请在其输出节点之前放置 sigmoid</translation>
    </message>
    <message>
        <source>the hinge loss needs scores of either sign for &quot;%1&quot;; remove the sigmoid or softmax before its output node</source>
        <translation>合页损失要求 &quot;%1&quot; 的得分可正可负；请移除其输出节点之前的 sigmoid 或 softmax</translation>
    </message>
    <message>
        <source>stopped after one step</source>
        <translation>已在一步后停止</translation>
    </message>
    <message>
        <source>%1, before the first step; check the problem and the model there</source>
        <translation>%1，发生在第一步之前；请检查该处的问题和模型</translation>
    </message>
    <message>
        <source>%1, after step %2; the last good weights are kept. Lower the learning rate, or check the problem there</source>
        <translation>%1，发生在第 %2 步之后；已保留最后一组正常的权重。请降低学习率，或检查该处的问题设置</translation>
    </message>
    <message>
        <source>%1, sample %2</source>
        <translation>%1，样本 %2</translation>
    </message>
    <message>
        <source>the shape is %1, but the first axis must count from 1 to 2 billion samples, and no axis may be empty</source>
        <translation>形状为 %1，但第一个轴必须有 1 到 20 亿个样本，且任何轴都不能为空</translation>
    </message>
    <message>
        <source>entry %1 is not a finite number; fill it, or remove the sample (both count from 0)</source>
        <translation>第 %1 项不是有限数值；请填写它，或移除该样本（二者均从 0 起计数）</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the classes of &quot;%2&quot;, of which the nearest is &quot;%3&quot;; correct it, or remove the sample</source>
        <translation>&quot;%1&quot; 不在 &quot;%2&quot; 的类别中，最接近的是 &quot;%3&quot;；请更正它，或移除该样本</translation>
    </message>
    <message>
        <source>A CSV or TSV table with a row of names, and then a row for each sample.</source>
        <translation>CSV 或 TSV 表格：先是一行名称，之后每个样本一行。</translation>
    </message>
    <message>
        <source>The columns to predict. A column of text has classes.</source>
        <translation>要预测的列。文本列按类别处理。</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>类别列</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>空单元格</translation>
    </message>
    <message>
        <source>Rows of numbers and text in a CSV or TSV file.</source>
        <translation>CSV 或 TSV 文件中由数值和文本组成的行。</translation>
    </message>
    <message>
        <source>The arrays to predict from.</source>
        <translation>作为预测依据的数组。</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>Arrays in npy, npz or IDX files, with the samples along their first axis.</source>
        <translation>npy、npz 或 IDX 文件中的数组，样本沿第一个轴排列。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Test folder</source>
        <translation>测试文件夹</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>彩色</translation>
    </message>
    <message>
        <source>as the first image</source>
        <translation>同第一张图像</translation>
    </message>
    <message>
        <source>Reconstruct</source>
        <translation>重建</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Image files, in a folder for each class.</source>
        <translation>图像文件，每个类别一个文件夹。</translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot; in %2; the nearest name on line %3 is &quot;%4&quot;</source>
        <translation>%2 中没有列 &quot;%1&quot;；第 %3 行中最接近的名称是 &quot;%4&quot;</translation>
    </message>
    <message>
        <source>its noise or stochastic rounding is random, so an export cannot give the same predictions; export as safetensors, and start a model without it from those weights</source>
        <translation>它的噪声或随机舍入具有随机性，导出后无法给出相同的预测；请导出为 safetensors，再用这些权重初始化一个不含它的模型</translation>
    </message>
    <message>
        <source>a C++ header cannot hold convolutions, pooling or upsampling; export the model as ONNX</source>
        <translation>C++ 头文件不能包含卷积、池化或上采样；请将模型导出为 ONNX</translation>
    </message>
    <message>
        <source>its pads are neither equal at both ends nor &quot;same&quot;</source>
        <translation>它的 pads 既非两端相等，也不是 &quot;same&quot;</translation>
    </message>
    <message>
        <source>A block needs a name, and one without a dot.</source>
        <translation>块需要一个名称，且名称中不能有点号。</translation>
    </message>
    <message>
        <source>Another block is called &quot;%1&quot;; choose a different name.</source>
        <translation>已有名为 &quot;%1&quot; 的块；请选择其他名称。</translation>
    </message>
    <message>
        <source>Block &quot;%1&quot;</source>
        <translation>块 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Forward graph</source>
        <translation>前向图</translation>
    </message>
    <message>
        <source>%1, node &quot;%2&quot;</source>
        <translation>%1，节点 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>out of memory; use fewer points, smaller batches or a smaller network</source>
        <translation>内存不足；请使用更少的点、更小的批或更小的网络</translation>
    </message>
    <message>
        <source>the compressed file is damaged (%1); save or fetch it again</source>
        <translation>压缩文件已损坏（%1）；请重新保存或获取它</translation>
    </message>
    <message>
        <source>%1, array &quot;%2&quot;</source>
        <translation>%1，数组 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>the image cannot be read (%1); replace or remove it</source>
        <translation>无法读取图像（%1）；请替换或移除它</translation>
    </message>
    <message>
        <source>precision %1, stochastic</source>
        <translation>精度 %1，随机</translation>
    </message>
    <message>
        <source>precision %1</source>
        <translation>精度 %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>leakage %1</source>
        <translation>泄漏率 %1</translation>
    </message>
    <message>
        <source>magnitude %1</source>
        <translation>幅度 %1</translation>
    </message>
    <message>
        <source>Stochastic</source>
        <translation>随机舍入</translation>
    </message>
    <message>
        <source>Quantise</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>Reduced precision: rounds each value to evenly spaced levels. By default the gradient passes straight through.</source>
        <translation>降低精度：将每个值舍入到等间距的量化级。默认情况下梯度直通。</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>限幅</translation>
    </message>
    <message>
        <source>Keeps each value within a range, as a device that saturates does.</source>
        <translation>将每个值限制在一定范围内，如同会饱和的器件。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>阶数</translation>
    </message>
    <message>
        <source>Lp normalise</source>
        <translation>Lp 归一化</translation>
    </message>
    <message>
        <source>Divides a sample, or a whole tensor of weights, by its Lp norm, so that every value is within ±1.</source>
        <translation>将一个样本或整个权重张量除以其 Lp 范数，使每个值都在 ±1 以内。</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>幅度</translation>
    </message>
    <message>
        <source>Leakage</source>
        <translation>泄漏率</translation>
    </message>
    <message>
        <source>Gaussian noise</source>
        <translation>高斯噪声</translation>
    </message>
    <message>
        <source>Adds normal noise, such as thermal noise, in training and in evaluation.</source>
        <translation>在训练和评估时加入正态噪声，如热噪声。</translation>
    </message>
    <message>
        <source>The standard deviation.</source>
        <translation>标准差。</translation>
    </message>
    <message>
        <source>Laplacian noise</source>
        <translation>拉普拉斯噪声</translation>
    </message>
    <message>
        <source>Adds noise with exponential tails, in training and in evaluation.</source>
        <translation>在训练和评估时加入具有指数尾部的噪声。</translation>
    </message>
    <message>
        <source>The b of the density exp(-|n| / b) / 2b.</source>
        <translation>密度 exp(-|n| / b) / 2b 中的 b。</translation>
    </message>
    <message>
        <source>Uniform noise</source>
        <translation>均匀噪声</translation>
    </message>
    <message>
        <source>Adds noise that is evenly spread within a bound, in training and in evaluation.</source>
        <translation>在训练和评估时加入在一定界限内均匀分布的噪声。</translation>
    </message>
    <message>
        <source>The bound on either side of 0.</source>
        <translation>0 两侧的界限。</translation>
    </message>
    <message>
        <source>Poisson noise</source>
        <translation>泊松噪声</translation>
    </message>
    <message>
        <source>Shot noise: counts each value in quanta that arrive by chance, in training and in evaluation. Its leakage is that of a signal of 1.</source>
        <translation>散粒噪声：在训练和评估时，以随机到达的量子对每个值计数。其泄漏率按大小为 1 的信号计算。</translation>
    </message>
    <message>
        <source>The size of one quantum, such as a photon.</source>
        <translation>单个量子（如光子）的大小。</translation>
    </message>
    <message>
        <source>a backward graph cannot follow the loop through &quot;%1&quot;; group the loop into a block, whose adjoint covers all its rounds</source>
        <translation>反向图无法跟踪经过 &quot;%1&quot; 的循环；请将循环组合成块，块的伴随会涵盖所有迭代</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Weights of</source>
        <translation>权重来源</translation>
    </message>
    <message>
        <source>Stands for a group of nodes, which can be used many times. The group&apos;s input and output nodes are its ports, in their order.</source>
        <translation>代表一组可多次使用的节点。组内的输入和输出节点按顺序构成其端口。</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>截至</translation>
    </message>
    <message>
        <source>The id of the node in that model whose output it gives, such as the end of an encoder. Leave it empty for the whole model.</source>
        <translation>该模型中某个节点的 ID，此节点给出它的输出，例如编码器的末端。留空则使用整个模型。</translation>
    </message>
    <message>
        <source>Trained model</source>
        <translation>已训练模型</translation>
    </message>
    <message>
        <source>Another project&apos;s network, with the weights that it has learnt. Unfreeze it to train them further.</source>
        <translation>另一个项目的网络及其学到的权重。解冻后可继续训练这些权重。</translation>
    </message>
    <message>
        <source>Start value</source>
        <translation>初始值</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Closes a loop: in each round it gives what it was given in the round before. All rounds share their weights, and the nodes after the loop see the last.</source>
        <translation>闭合一个循环：每次迭代给出上一次迭代收到的值。所有迭代共享权重，循环之后的节点得到最后一次的结果。</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>Sequence step</source>
        <translation>序列步</translation>
    </message>
    <message>
        <source>Gives the loop that it leads into one step of a sequence in each round.</source>
        <translation>每次迭代向它所通向的循环提供序列中的一步。</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>物理量</translation>
    </message>
    <message>
        <source>Loss gradient</source>
        <translation>损失梯度</translation>
    </message>
    <message>
        <source>Starts a backward graph with the gradient of the loss at an output node.</source>
        <translation>以损失在某个输出节点处的梯度作为反向图的起点。</translation>
    </message>
    <message>
        <source>Adjoint</source>
        <translation>伴随</translation>
    </message>
    <message>
        <source>Takes the gradient at a node&apos;s output, gives the gradient at its input, and lets its weights learn. Several gradients that lead to it are added.</source>
        <translation>接收节点输出处的梯度，给出其输入处的梯度，并使其权重得以学习。通向它的多个梯度会相加。</translation>
    </message>
    <message>
        <source>parameters: %1</source>
        <translation>参数：%1</translation>
    </message>
    <message>
        <source>not trained: %1</source>
        <translation>不参与训练：%1</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>块 %1</translation>
    </message>
    <message>
        <source>That would close a cycle without a delay node: &quot;%1&quot; already leads to &quot;%2&quot;.</source>
        <translation>这会形成不含延迟节点的环：&quot;%1&quot; 已通向 &quot;%2&quot;。</translation>
    </message>
    <message>
        <source>there is no node &quot;%1&quot; of the block &quot;%2&quot; here; name one, or leave this empty for weights of its own</source>
        <translation>此处没有属于块 &quot;%2&quot; 的节点 &quot;%1&quot;；请指定一个，或留空以使用自己的权重</translation>
    </message>
    <message>
        <source>&quot;%1&quot; uses the weights of &quot;%2&quot;; name a node that has its own</source>
        <translation>&quot;%1&quot; 使用 &quot;%2&quot; 的权重；请指定拥有自己权重的节点</translation>
    </message>
    <message>
        <source>its weights are those of &quot;%1&quot;; freeze that node instead</source>
        <translation>它使用 &quot;%1&quot; 的权重；请改为冻结该节点</translation>
    </message>
    <message>
        <source>an equation&apos;s derivatives cannot be carried through &quot;%1&quot; (%2); remove it, or use it in a problem on data</source>
        <translation>方程的导数无法通过 &quot;%1&quot;（%2）传递；请移除它，或在数据问题中使用它</translation>
    </message>
    <message>
        <source>A block needs a name that no other block has.</source>
        <translation>块需要一个不与其他块重复的名称。</translation>
    </message>
    <message>
        <source>Input and output nodes stay outside a block. Select the nodes between them.</source>
        <translation>输入和输出节点须留在块外。请选择它们之间的节点。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; shares the weights of &quot;%2&quot;. Select both of them, or neither.</source>
        <translation>&quot;%1&quot; 共享 &quot;%2&quot; 的权重。请同时选择二者，或都不选。</translation>
    </message>
    <message>
        <source>size %1</source>
        <translation>大小 %1</translation>
    </message>
    <message>
        <source>factor %1</source>
        <translation>倍数 %1</translation>
    </message>
    <message>
        <source>Conv1D</source>
        <translation>Conv1D</translation>
    </message>
    <message>
        <source>A convolution: trained filters slide along a sequence of channels × length. A flat value is one channel.</source>
        <translation>卷积：可训练的卷积核沿 通道 × 长度 的序列滑动。扁平的值视为一个通道。</translation>
    </message>
    <message>
        <source>Conv2D</source>
        <translation>Conv2D</translation>
    </message>
    <message>
        <source>A convolution: trained filters slide over an image of channels × height × width.</source>
        <translation>卷积：可训练的卷积核在 通道 × 高度 × 宽度 的图像上滑动。</translation>
    </message>
    <message>
        <source>Transposed Conv1D</source>
        <translation>转置 Conv1D</translation>
    </message>
    <message>
        <source>A transposed convolution, which makes a sequence stride times as long, as in a decoder.</source>
        <translation>转置卷积，将序列长度按步幅成倍放大，如用于解码器。</translation>
    </message>
    <message>
        <source>Transposed Conv2D</source>
        <translation>转置 Conv2D</translation>
    </message>
    <message>
        <source>A transposed convolution, which makes an image stride times as high and wide, as in a decoder.</source>
        <translation>转置卷积，将图像的高和宽按步幅成倍放大，如用于解码器。</translation>
    </message>
    <message>
        <source>Max pooling</source>
        <translation>最大池化</translation>
    </message>
    <message>
        <source>The largest value in each window of each channel.</source>
        <translation>每个通道中每个窗口的最大值。</translation>
    </message>
    <message>
        <source>Average pooling</source>
        <translation>平均池化</translation>
    </message>
    <message>
        <source>The mean of each window of each channel.</source>
        <translation>每个通道中每个窗口的均值。</translation>
    </message>
    <message>
        <source>Global average pooling</source>
        <translation>全局平均池化</translation>
    </message>
    <message>
        <source>The mean of each whole channel, as a flat value.</source>
        <translation>每个完整通道的均值，以扁平的值给出。</translation>
    </message>
    <message>
        <source>Upsample</source>
        <translation>上采样</translation>
    </message>
    <message>
        <source>Enlarges a sequence or an image by repeating each value.</source>
        <translation>通过重复每个值来放大序列或图像。</translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation>Softmax</translation>
    </message>
    <message>
        <source>exp(x) of each feature over their sum, which turns scores into probabilities.</source>
        <translation>各特征的 exp(x) 除以它们的总和，将得分转换为概率。</translation>
    </message>
    <message>
        <source>The sum of two or more inputs of one shape, as in a skip connection. An input of width 1 is added to every feature.</source>
        <translation>两个或更多同形状输入之和，如用于跳跃连接。宽度为 1 的输入会加到每个特征上。</translation>
    </message>
    <message>
        <source>The product of two or more inputs of one shape, feature by feature. An input of width 1 multiplies every feature.</source>
        <translation>两个或更多同形状输入的逐特征乘积。宽度为 1 的输入会与每个特征相乘。</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>减去</translation>
    </message>
    <message>
        <source>Its first input less its second, of the same shape. An input of width 1 applies to every feature.</source>
        <translation>第一个输入减去同形状的第二个输入。宽度为 1 的输入作用于每个特征。</translation>
    </message>
    <message>
        <source>Dot product</source>
        <translation>点积</translation>
    </message>
    <message>
        <source>One number: the sum of the products of two equally wide inputs. It joins the branch and the trunk of a DeepONet.</source>
        <translation>一个数：两个等宽输入的乘积之和。用于连接 DeepONet 的分支网络和主干网络。</translation>
    </message>
    <message>
        <source>Joins two or more inputs side by side, in the order of their edges. Images are joined along their channels.</source>
        <translation>按边的顺序并排拼接两个或更多输入。图像沿通道拼接。</translation>
    </message>
    <message>
        <source>rate %1</source>
        <translation>比率 %1</translation>
    </message>
    <message>
        <source>Batch norm</source>
        <translation>批归一化</translation>
    </message>
    <message>
        <source>Batch normalisation: standardises each channel or feature over the batch, then scales and shifts it. Evaluation uses the running mean and variance.</source>
        <translation>批归一化：在一批内对每个通道或特征做标准化，再缩放和平移。评估时使用滑动均值和方差。</translation>
    </message>
    <message>
        <source>Layer norm</source>
        <translation>层归一化</translation>
    </message>
    <message>
        <source>Layer normalisation: standardises each sample over all its values, then scales and shifts each value.</source>
        <translation>层归一化：对每个样本的全部值做标准化，再缩放和平移每个值。</translation>
    </message>
    <message>
        <source>The share of the values that become 0. Raise it if the validation loss rises while the training loss falls.</source>
        <translation>被置为 0 的值所占的比例。如果训练损失下降而验证损失上升，请调高。</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>Dropout</translation>
    </message>
    <message>
        <source>In training, sets random values to 0 and scales up the rest, against overfitting. In evaluation it does nothing.</source>
        <translation>训练时随机将部分值置为 0 并放大其余的值，以防止过拟合。评估时不起作用。</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>展平</translation>
    </message>
    <message>
        <source>Lays an image or a sequence out in one row, channel after channel, as a dense node needs it.</source>
        <translation>将图像或序列逐通道排成一行，以满足全连接节点的需要。</translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation>重塑</translation>
    </message>
    <message>
        <source>Gives the same numbers, in the same order, another shape.</source>
        <translation>保持数值及其顺序不变，改为另一种形状。</translation>
    </message>
    <message>
        <source>it belongs in the backward graph; move it there, or remove it</source>
        <translation>它属于反向图；请将它移到那里，或移除它</translation>
    </message>
    <message>
        <source>a backward graph has no output nodes; lead gradients into adjoint nodes</source>
        <translation>反向图没有输出节点；请将梯度引入伴随节点</translation>
    </message>
    <message>
        <source>Nesterov</source>
        <translation>Nesterov</translation>
    </message>
    <message>
        <source>Initial sum</source>
        <translation>初始累加值</translation>
    </message>
    <message>
        <source>Where the sum of squared gradients starts. Raise it for shorter first steps.</source>
        <translation>梯度平方和的起始值。调高可缩短最初几步的步长。</translation>
    </message>
    <message>
        <source>Adagrad</source>
        <translation>Adagrad</translation>
    </message>
    <message>
        <source>Scales each weight&apos;s step by all its gradients so far, so steps shrink by themselves. It suits inputs that are seldom active.</source>
        <translation>按每个权重迄今的全部梯度缩放其步长，因此步长会自行缩小。适合很少激活的输入。</translation>
    </message>
    <message>
        <source>RMSprop</source>
        <translation>RMSprop</translation>
    </message>
    <message>
        <source>Divides each weight&apos;s step by the root mean square of its recent gradients.</source>
        <translation>将每个权重的步长除以其近期梯度的均方根。</translation>
    </message>
    <message>
        <source>Adadelta</source>
        <translation>Adadelta</translation>
    </message>
    <message>
        <source>Scales each weight&apos;s step by the ratio of its recent steps to its recent gradients, so the learning rate can stay at 1.</source>
        <translation>按每个权重近期步长与近期梯度之比缩放其步长，因此学习率可保持为 1。</translation>
    </message>
    <message>
        <source>input &quot;%1&quot;</source>
        <translation>输入 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>target &quot;%1&quot;</source>
        <translation>目标 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>loss of &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 的损失</translation>
    </message>
    <message>
        <source>backward node &quot;%1&quot;</source>
        <translation>反向节点 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>backward edge %1</source>
        <translation>反向边 %1</translation>
    </message>
    <message>
        <source>block &quot;%1&quot;</source>
        <translation>块 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the samples have changed since the run began; start a new run</source>
        <translation>运行开始后样本已更改；请开始新的运行</translation>
    </message>
    <message>
        <source>a problem on data has no domains to sample</source>
        <translation>数据问题没有可采样的区域</translation>
    </message>
    <message>
        <source>it is damaged: %1</source>
        <translation>它已损坏：%1</translation>
    </message>
    <message>
        <source>a multi-label problem has no network to draw</source>
        <translation>多标签问题没有可绘制的网络</translation>
    </message>
    <message>
        <source>this kind of model has no format &quot;%1&quot;; its formats are %2</source>
        <translation>此类模型没有格式 &quot;%1&quot;；其格式有 %2</translation>
    </message>
    <message>
        <source>it needs the columns label and positive</source>
        <translation>它需要 label 和 positive 两列</translation>
    </message>
    <message>
        <source>there is no label %1; the labels are 0 to %2</source>
        <translation>没有标签 %1；标签范围为 0 到 %2</translation>
    </message>
    <message>
        <source>the label %1 is listed twice</source>
        <translation>标签 %1 被列出了两次</translation>
    </message>
    <message>
        <source>the label %1 has the weight %2; weights lie between 1e-9 and 1e9</source>
        <translation>标签 %1 的权重为 %2；权重须在 1e-9 到 1e9 之间</translation>
    </message>
    <message>
        <source>it has no rows</source>
        <translation>它没有任何行</translation>
    </message>
    <message>
        <source>no row has a label; a matrix of features belongs under the dense features</source>
        <translation>所有行都没有标签；特征矩阵应填在稠密特征中</translation>
    </message>
    <message>
        <source>no row has a feature; write them as index:value, or name dense features</source>
        <translation>所有行都没有特征；请按 index:value 的形式书写，或指定稠密特征</translation>
    </message>
    <message>
        <source>there are %1 features, and the limit is %2; hash them into fewer</source>
        <translation>共有 %1 个特征，而上限为 %2；请通过哈希减少特征数</translation>
    </message>
    <message>
        <source>it has %1 columns, but the training rows have %2 features</source>
        <translation>它有 %1 列，但训练行有 %2 个特征</translation>
    </message>
    <message>
        <source>log(1 + x)</source>
        <translation>log(1 + x)</translation>
    </message>
    <message>
        <source>Square root</source>
        <translation>平方根</translation>
    </message>
    <message>
        <source>Squared hinge</source>
        <translation>平方合页</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>Logistic</translation>
    </message>
    <message>
        <source>Huber hinge</source>
        <translation>Huber 合页</translation>
    </message>
    <message>
        <source>L2</source>
        <translation>L2</translation>
    </message>
    <message>
        <source>L1</source>
        <translation>L1</translation>
    </message>
    <message>
        <source>Elastic net</source>
        <translation>弹性网络</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>等权</translation>
    </message>
    <message>
        <source>Raise positives by propensity</source>
        <translation>按倾向性提高正例权重</translation>
    </message>
    <message>
        <source>Lower negatives by propensity</source>
        <translation>按倾向性降低负例权重</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>来自文件</translation>
    </message>
    <message>
        <source>Dual coordinate descent</source>
        <translation>对偶坐标下降</translation>
    </message>
    <message>
        <source>Newton</source>
        <translation>牛顿法</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>零</translation>
    </message>
    <message>
        <source>Mean-separating</source>
        <translation>均值分离</translation>
    </message>
    <message>
        <source>An earlier model</source>
        <translation>先前的模型</translation>
    </message>
    <message>
        <source>What a row on the wrong side costs. The squared hinge trains fastest, Huber&apos;s forgives wrong labels, and logistic scores are log-odds.</source>
        <translation>一行落在错误一侧的代价。平方合页训练最快，Huber 合页能容忍错误标签，Logistic 的得分是对数几率。</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>The weight of the loss against the penalty. Raise it to fit the training rows more closely.</source>
        <translation>损失相对于惩罚的权重。调高可更紧密地拟合训练行。</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>惩罚</translation>
    </message>
    <message>
        <source>L2 is usually the most accurate. L1 leaves few weights, and the elastic net lies between.</source>
        <translation>L2 通常最准确。L1 只留下少量权重，弹性网络介于二者之间。</translation>
    </message>
    <message>
        <source>Share of L1</source>
        <translation>L1 占比</translation>
    </message>
    <message>
        <source>Weighting</source>
        <translation>加权</translation>
    </message>
    <message>
        <source>Weighting file</source>
        <translation>加权文件</translation>
    </message>
    <message>
        <source>Propensity A</source>
        <translation>倾向性 A</translation>
    </message>
    <message>
        <source>Propensity B</source>
        <translation>倾向性 B</translation>
    </message>
    <message>
        <source>Cull below</source>
        <translation>剪除阈值</translation>
    </message>
    <message>
        <source>Weights of no more than this magnitude are dropped, to keep the model small. Lower it if rows are not normalised.</source>
        <translation>绝对值不超过此值的权重会被丢弃，以保持模型小巧。如果行未归一化，请调低。</translation>
    </message>
    <message>
        <source>Cull up to a loss</source>
        <translation>剪除的损失上限</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Earlier model</source>
        <translation>先前的模型</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Most iterations</source>
        <translation>最大迭代次数</translation>
    </message>
    <message>
        <source>First label</source>
        <translation>起始标签</translation>
    </message>
    <message>
        <source>Label count</source>
        <translation>标签数</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Training file</source>
        <translation>训练文件</translation>
    </message>
    <message>
        <source>A line for each row: its labels with commas between them, and then index:value pairs.</source>
        <translation>每条数据占一行：先是以逗号分隔的标签，然后是 index:value 对。</translation>
    </message>
    <message>
        <source>Dense features</source>
        <translation>稠密特征</translation>
    </message>
    <message>
        <source>Dense test features</source>
        <translation>稠密测试特征</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>Hash features</source>
        <translation>特征哈希</translation>
    </message>
    <message>
        <source>tf-idf</source>
        <translation>tf-idf</translation>
    </message>
    <message>
        <source>Normalise rows</source>
        <translation>行归一化</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>What is minimised for each label, and which weights are kept.</source>
        <translation>为每个标签最小化什么，以及保留哪些权重。</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>How the classifiers are found, and for which labels.</source>
        <translation>如何求解分类器，以及为哪些标签求解。</translation>
    </message>
    <message>
        <source>choose the file of training rows</source>
        <translation>请选择训练行文件</translation>
    </message>
    <message>
        <source>choose the file with the labels of the dense test features</source>
        <translation>请选择含有稠密测试特征所对应标签的文件</translation>
    </message>
    <message>
        <source>choose the table of the labels&apos; weights</source>
        <translation>请选择标签权重表</translation>
    </message>
    <message>
        <source>the weighting file is not used; set this to &quot;file&quot;, or clear the file</source>
        <translation>加权文件未被使用；请将此项设为 &quot;file&quot;，或清除该文件</translation>
    </message>
    <message>
        <source>choose the model to start from</source>
        <translation>请选择作为起点的模型</translation>
    </message>
    <message>
        <source>the earlier model is not used; set this to &quot;model&quot;, or clear the file</source>
        <translation>先前的模型未被使用；请将此项设为 &quot;model&quot;，或清除该文件</translation>
    </message>
    <message>
        <source>the dual method needs a hinge loss and the L2 penalty; choose another</source>
        <translation>对偶方法需要合页损失和 L2 惩罚；请选择其他方法</translation>
    </message>
    <message>
        <source>the dual method starts from zero; choose another method</source>
        <translation>对偶方法从零开始；请选择其他方法</translation>
    </message>
    <message>
        <source>it is an archive; save the matrix alone, as an npy file</source>
        <translation>它是归档文件；请将矩阵单独保存为 npy 文件</translation>
    </message>
    <message>
        <source>it is not a matrix; it needs two axes, the first of them for the rows</source>
        <translation>它不是矩阵；需要两个轴，其中第一个对应行</translation>
    </message>
    <message>
        <source>the value at [%1, %2] is not a finite number</source>
        <translation>[%1, %2] 处的值不是有限数值</translation>
    </message>
    <message>
        <source>a matrix of labels may hold only zeros and ones</source>
        <translation>标签矩阵只能包含 0 和 1</translation>
    </message>
    <message>
        <source>it has features of its own; leave out the dense features, or give a file of labels alone</source>
        <translation>它自带特征；请去掉稠密特征，或提供只含标签的文件</translation>
    </message>
    <message>
        <source>it has %1 rows, but %2 has %3</source>
        <translation>它有 %1 行，但 %2 有 %3 行</translation>
    </message>
    <message>
        <source>it has %1 weights for each label, but these rows need %2</source>
        <translation>它的每个标签有 %1 个权重，但这些行需要 %2 个</translation>
    </message>
    <message>
        <source>it has the feature %1, but the header says that there are %2 features</source>
        <translation>它含有特征 %1，但文件头声明共有 %2 个特征</translation>
    </message>
    <message>
        <source>it has the label %1, but the header says that there are %2 labels</source>
        <translation>它含有标签 %1，但文件头声明共有 %2 个标签</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a label; labels are whole numbers from 0 to %2, with commas between them</source>
        <translation>&quot;%1&quot; 不是标签；标签是 0 到 %2 的整数，以逗号分隔</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a feature; write index:value, with spaces between features and commas between labels</source>
        <translation>&quot;%1&quot; 不是特征；请写成 index:value，特征之间用空格分隔，标签之间用逗号分隔</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no finite value; write a number with a decimal point, and put spaces between features</source>
        <translation>&quot;%1&quot; 没有有限的值；数值请用点作小数点，特征之间用空格分隔</translation>
    </message>
    <message>
        <source>the feature %1 is given twice</source>
        <translation>特征 %1 出现了两次</translation>
    </message>
    <message>
        <source>the header says that there are %1 labels, and the limit is %2</source>
        <translation>文件头声明有 %1 个标签，而上限为 %2</translation>
    </message>
    <message>
        <source>the header says that there are %1 rows, but %2 lines follow; correct the header, or remove it</source>
        <translation>文件头声明有 %1 行，但其后有 %2 行；请更正或删除文件头</translation>
    </message>
    <message>
        <source>Converged</source>
        <translation>已收敛</translation>
    </message>
    <message>
        <source>Not converged</source>
        <translation>未收敛</translation>
    </message>
    <message>
        <source>it is not a multi-label model; choose the file labels.weights of a run</source>
        <translation>它不是多标签模型；请选择某次运行的 labels.weights 文件</translation>
    </message>
    <message>
        <source>Multi-label</source>
        <translation>多标签</translation>
    </message>
    <message>
        <source>Sparse rows with any number of labels each, and a linear classifier for every label.</source>
        <translation>每行可带任意数量标签的稀疏数据，每个标签对应一个线性分类器。</translation>
    </message>
    <message>
        <source>no row has a label, so there is nothing to compare with</source>
        <translation>所有行都没有标签，因此没有可比较的对象</translation>
    </message>
    <message>
        <source>Sparse matrix (SciPy)</source>
        <translation>稀疏矩阵（SciPy）</translation>
    </message>
    <message>
        <source>Sparse text (DiSMEC++)</source>
        <translation>稀疏文本（DiSMEC++）</translation>
    </message>
    <message>
        <source>it is for networks, and a multi-label problem does not use it</source>
        <translation>它用于网络，多标签问题不使用它</translation>
    </message>
    <message>
        <source>each thread may need %1 GB, and the limit is %2 GB; hash the features into fewer</source>
        <translation>每个线程可能需要 %1 GB，而上限为 %2 GB；请通过哈希减少特征数</translation>
    </message>
    <message>
        <source>the weights are incomplete from byte %1 on; those labels are trained again</source>
        <translation>权重从第 %1 字节起不完整；将重新训练这些标签</translation>
    </message>
    <message>
        <source>training %1 labels: %2 rows, %3 features, %4, %5 threads, %6</source>
        <translation>训练 %1 个标签：%2 行，%3 个特征，%4，%5 个线程，%6</translation>
    </message>
    <message>
        <source>dual coordinate descent</source>
        <translation>对偶坐标下降</translation>
    </message>
    <message>
        <source>Newton&apos;s method</source>
        <translation>牛顿法</translation>
    </message>
    <message>
        <source>label %1 has failed, since its numbers overflowed</source>
        <translation>标签 %1 因数值溢出而失败</translation>
    </message>
    <message>
        <source>label %1 has not converged in %2 iterations, and is kept as it is</source>
        <translation>标签 %1 在 %2 次迭代内未收敛，按现状保留</translation>
    </message>
    <message>
        <source>all %1 labels are trained</source>
        <translation>全部 %1 个标签已训练完毕</translation>
    </message>
    <message>
        <source>%1 labels are trained; resume the run for the other %2</source>
        <translation>已训练 %1 个标签；继续该运行可训练其余 %2 个</translation>
    </message>
    <message>
        <source>the numbers of every label overflowed; normalise the rows, or lower C</source>
        <translation>所有标签都发生了数值溢出；请对行做归一化，或减小 C</translation>
    </message>
    <message>
        <source>%1 labels have not converged; normalise the rows, lower C or allow more iterations</source>
        <translation>%1 个标签未收敛；请对行做归一化、减小 C 或允许更多次迭代</translation>
    </message>
    <message>
        <source>only multi-label runs can be merged</source>
        <translation>只有多标签运行可以合并</translation>
    </message>
    <message>
        <source>it differs from %1 in %2; runs to merge may differ only in their solvers and ranges of labels</source>
        <translation>它与 %1 在 %2 上不同；要合并的运行只能在求解器和标签范围上有所不同</translation>
    </message>
    <message>
        <source>it belongs to another run</source>
        <translation>它属于另一次运行</translation>
    </message>
    <message>
        <source>it is damaged at byte %1; resume the run to train the lost labels again</source>
        <translation>它在第 %1 字节处损坏；请继续该运行，以重新训练丢失的标签</translation>
    </message>
    <message>
        <source>%1 labels are not trained, and have no weights in the export</source>
        <translation>%1 个标签未经训练，导出结果中没有其权重</translation>
    </message>
    <message>
        <source>give one file of rows, or dense features and then their labels</source>
        <translation>请给出一个数据行文件，或依次给出稠密特征及其标签</translation>
    </message>
    <message>
        <source>only a multi-label run has top labels</source>
        <translation>只有多标签运行才有得分最高的标签</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签数</translation>
    </message>
    <message>
        <source>every run of the sweep failed</source>
        <translation>扫描中的所有运行均失败</translation>
    </message>
    <message>
        <source>Scales numbers to mean 0 and deviation 1 on the training rows. Predictions stay in your own units. Turn it off only if your numbers are already scaled as the model needs them.</source>
        <translation>按训练行将数值缩放到均值为 0、标准差为 1。预测仍使用您自己的单位。仅当数值已按模型的需要缩放时才关闭。</translation>
    </message>
    <message>
        <source>Gives each class the same share of every split. It follows the first target that has classes. Keep it on when some classes are rare; turn it off for a purely random split.</source>
        <translation>使每个类别在各划分中所占比例相同，以第一个含类别的目标为准。有稀有类别时请保持开启；需要纯随机划分时请关闭。</translation>
    </message>
    <message>
        <source>What counts as a miss. Automatic is the squared error for numbers and cross-entropy for classes. Set it if outliers pull the fit, or to smooth labels.</source>
        <translation>如何衡量偏差。自动表示对数值用平方误差，对类别用交叉熵。如果离群值拉偏了拟合，或要平滑标签，请设置此项。</translation>
    </message>
    <message>
        <source>Another loss for some of the targets, under their names. Use it when targets mix numbers and classes, or one matters more than the rest.</source>
        <translation>按名称为部分目标指定其他损失。当目标中既有数值又有类别，或某个目标更重要时使用。</translation>
    </message>
    <message>
        <source>Threads that prepare batches ahead; with 0, each is prepared when it is needed. The result is the same. Raise it if large samples keep training waiting and cores are idle.</source>
        <translation>预先准备各批数据的线程数；为 0 时每批在需要时才准备。结果不受影响。如果大样本使训练等待而仍有核心空闲，请调高。</translation>
    </message>
    <message>
        <source>How a prediction is compared with its target. For numbers use the squared error, or Huber&apos;s or the absolute error if there are outliers; for classes, a cross-entropy.</source>
        <translation>预测与目标的比较方式。对数值用平方误差，有离群值时用 Huber 损失或绝对误差；对类别用交叉熵。</translation>
    </message>
    <message>
        <source>How much it counts beside the losses of other targets. Raise it for a target that is fitted worse than the others, or matters more.</source>
        <translation>它相对于其他目标的损失所占的分量。对拟合得较差或更重要的目标，请调高。</translation>
    </message>
    <message>
        <source>The error at which Huber&apos;s loss turns from square to linear. With standardised targets it is in standard deviations. Lower it if outliers still pull the fit.</source>
        <translation>Huber 损失由平方转为线性时的误差。目标经过标准化时，以标准差为单位。如果离群值仍拉偏拟合，请调低。</translation>
    </message>
    <message>
        <source>The name of its test samples in an npz file. Give it if the file holds both parts, as x_train and x_test.</source>
        <translation>其测试样本在 npz 文件中的名称。如果文件同时含有两部分（如 x_train 和 x_test），请填写。</translation>
    </message>
    <message>
        <source>Its numbers are codes for classes. Automatic means that they are in a target with one integer for each sample. Turn it off for a target that is a count, and on for an input of codes.</source>
        <translation>其数值是类别的编码。自动表示：目标中每个样本为一个整数时即视为类别。目标是计数时请关闭，输入是编码时请开启。</translation>
    </message>
    <message>
        <source>The names of the classes 0, 1, 2 and so on. Give them to see names instead of numbers in results and predictions.</source>
        <translation>类别 0、1、2 等的名称。填写后，结果和预测中将显示名称而非数字。</translation>
    </message>
    <message>
        <source>The share of each domain&apos;s points that the weights are fitted to. Raise it when data are scarce, and lower the others so that all sum to at most 1.</source>
        <translation>每个区域中用于拟合权重的点所占的比例。数据稀少时请调高，并调低其他比例，使总和不超过 1。</translation>
    </message>
    <message>
        <source>The share held back to judge the finished model. Raise it if the test figures vary much from seed to seed; lower it to leave more for training.</source>
        <translation>留出用于评判最终模型的比例。如果测试指标随随机种子变化很大，请调高；调低则可留更多数据用于训练。</translation>
    </message>
    <message>
        <source>The share held back to watch for overfitting while training runs. Raise it if the validation loss is erratic. Early stopping needs it above 0.</source>
        <translation>留出用于在训练期间监测过拟合的比例。如果验证损失起伏不定，请调高。早停要求它大于 0。</translation>
    </message>
    <message>
        <source>The share held back for predictions, which are written as a table. Leave it at 0 unless you want that table; a finished run can predict on any file.</source>
        <translation>留出用于预测的比例，预测结果会写成表格。不需要该表格时请保持为 0；已完成的运行可对任意文件进行预测。</translation>
    </message>
    <message>
        <source>In a plane, the degrees by which it is turned anticlockwise. Use it to tilt the shape, as for a vane at an angle to the flow.</source>
        <translation>在平面内逆时针旋转的度数。用于倾斜形状，例如与来流成一定角度的叶片。</translation>
    </message>
    <message>
        <source>A table of the vertices, one in each row, instead of the list. Use it for an outline with many corners, such as an aerofoil.</source>
        <translation>代替列表的顶点表格，每行一个顶点。适用于顶点很多的轮廓，如翼型。</translation>
    </message>
    <message>
        <source>How many points to generate, before they are split for training and tests. Raise it if the validation loss stays far above the training loss; lower it for faster steps.</source>
        <translation>要生成的点数（划分为训练和测试之前）。如果验证损失始终远高于训练损失，请调高；调低可加快每一步。</translation>
    </message>
    <message>
        <source>What domains call this shape when they pick it or its faces. Name it if it needs a condition of its own, as a hole or an inlet does.</source>
        <translation>区域选取此形状或它的面时所用的名称。如果它需要单独的条件（如孔或入口），请为它命名。</translation>
    </message>
    <message>
        <source>A closed mesh of triangles, as binary or ASCII STL. Put bodies that touch into separate files, and join them with a union.</source>
        <translation>封闭的三角形网格，格式为二进制或 ASCII STL。相互接触的物体请分别存入不同文件，再用并集合并。</translation>
    </message>
    <message>
        <source>Multiplies its coordinates: 0.001 turns millimetres into metres. Change it if the file&apos;s unit of length is not that of your equations.</source>
        <translation>与其坐标相乘：0.001 可将毫米换算为米。如果文件的长度单位与方程的不同，请修改。</translation>
    </message>
    <message>
        <source>end the name with .png, .svg or .pdf</source>
        <translation>名称请以 .png、.svg 或 .pdf 结尾</translation>
    </message>
    <message>
        <source>the first guess of %1 must be a number</source>
        <translation>%1 的初始猜测值必须是数值</translation>
    </message>
    <message>
        <source>another program is writing to it; wait until that has ended</source>
        <translation>另一个程序正在写入它；请等待写入结束</translation>
    </message>
    <message>
        <source>Whether its weights keep the values that they start with. Turn it on to keep loaded weights while the rest trains, and off to fine-tune them.</source>
        <translation>其权重是否保持初始值。开启可在训练其余部分时保留已加载的权重，关闭则可微调这些权重。</translation>
    </message>
    <message>
        <source>The function applied to each unit. Hidden layers need one; the last layer usually has none. Use a smooth one such as tanh for equations, and ReLU or GELU on data.</source>
        <translation>作用于每个单元的函数。隐藏层需要它，最后一层通常不用。方程请用 tanh 等光滑函数，数据请用 ReLU 或 GELU。</translation>
    </message>
    <message>
        <source>Whether a trainable constant is added to each unit. Turn it off if your hardware has none, or if a batch normalisation follows with no activation between.</source>
        <translation>是否为每个单元加上可训练的常量。如果您的硬件没有偏置，或其后紧接批归一化且中间没有激活函数，请关闭。</translation>
    </message>
    <message>
        <source>The loss gains this times the sum of the weights&apos; magnitudes, which drives many of them to 0. For problems on data. Try 1e-5 if few of the inputs matter, and lower it if the fit suffers.</source>
        <translation>损失会加上此值与权重绝对值之和的乘积，使许多权重趋于 0。用于数据问题。如果只有少数输入起作用，可尝试 1e-5；拟合变差时请调低。</translation>
    </message>
    <message>
        <source>The loss gains this times the sum of the weights&apos; squares, which keeps them small. For problems on data. Try 1e-4 if the validation loss rises while the training loss falls.</source>
        <translation>损失会加上此值与权重平方和的乘积，使权重保持较小。用于数据问题。如果训练损失下降而验证损失上升，可尝试 1e-4。</translation>
    </message>
    <message>
        <source>What analog hardware does to the weights and biases, in order, in every pass. The optimiser updates a clean copy. For problems on data. To train for a chip, add a clamp, then rounding, then noise.</source>
        <translation>模拟硬件在每次传播中依次对权重和偏置施加的作用。优化器更新的是未受影响的副本。用于数据问题。要针对芯片训练，请依次添加限幅、舍入和噪声。</translation>
    </message>
    <message>
        <source>What the node does to the gradient on its way back: differentiate exactly, pass it straight through, stop it, or compute a formula. On data, change it to train through a step that has no slope.</source>
        <translation>节点对回传梯度的处理方式：精确求导、直通、停止或按公式计算。对于数据，可修改此项，使训练能通过没有斜率的阶跃。</translation>
    </message>
    <message>
        <source>The gradient at the input, from the gradient g at the output, the input x and the output y, as in g*(1 - y^2). Write one where the true slope is of no use, as if(abs(x) &lt; 1, g, 0) for a rounding.</source>
        <translation>由输出处的梯度 g、输入 x 和输出 y 算出的输入处梯度，如 g*(1 - y^2)。真实斜率无用时可写一个公式，如对舍入使用 if(abs(x) &lt; 1, g, 0)。</translation>
    </message>
    <message>
        <source>Which output of that node, if it has several: part1, part2 and so on. Set it for an edge from a split, or from a block with several outputs.</source>
        <translation>该节点有多个输出时取哪一个：part1、part2 等。边来自拆分节点或有多个输出的块时，请设置此项。</translation>
    </message>
    <message>
        <source>Groups of nodes by name, which block nodes use. Make one for a part that repeats, or whose weights are shared.</source>
        <translation>供块节点使用的具名节点组。可为重复出现或共享权重的部分创建一个。</translation>
    </message>
    <message>
        <source>The way of the gradient, as a graph of its own. On data, edit it to add noise to gradients or to reroute them, as in feedback alignment.</source>
        <translation>梯度的路径，以单独的图表示。对于数据，可编辑它来给梯度加噪声或改变其路径，如反馈对齐。</translation>
    </message>
    <message>
        <source>Whether a cycle may lead through a delay node. Turn it on for a recurrent network.</source>
        <translation>是否允许经过延迟节点的环。构建循环网络时请开启。</translation>
    </message>
    <message>
        <source>A safetensors file. Each node starts from the weights that have its name and shape there. Give one to go on from an earlier model instead of from random weights.</source>
        <translation>safetensors 文件。每个节点以其中名称和形状相符的权重为初始值。要从先前的模型而非随机权重开始，请提供此文件。</translation>
    </message>
    <message>
        <source>How many channels it gives. Raise it if even the training loss stays high; lower it for speed. It is usual to double it after each pooling.</source>
        <translation>它输出的通道数。如果连训练损失都居高不下，请调高；调低可提速。通常每次池化后将其加倍。</translation>
    </message>
    <message>
        <source>How far the window moves at a time: one number, or one for each axis. Use 2 to halve the size in place of pooling or, in a transposed convolution, to double it.</source>
        <translation>窗口每次移动的距离：一个数，或每个轴一个。取 2 可代替池化将尺寸减半，在转置卷积中则使尺寸加倍。</translation>
    </message>
    <message>
        <source>How much is cropped from both ends of the output: one number, or one for each axis. Leave it empty for an output that is stride times as long as the input. Set it to match a model from elsewhere.</source>
        <translation>从输出两端裁掉的量：一个数，或每个轴一个。留空则输出长度为输入长度乘以步幅。要与其他来源的模型一致时，请设置此项。</translation>
    </message>
    <message>
        <source>How many zeros are put at both ends: one number, or one for each axis. Leave it empty for &quot;same&quot;, which keeps the input&apos;s length, divided by the stride; 0 is &quot;valid&quot;. Use 0 if zeros at the edges would mislead.</source>
        <translation>在两端补零的个数：一个数，或每个轴一个。留空表示 &quot;same&quot;，即长度为输入长度除以步幅；0 表示 &quot;valid&quot;。如果边缘的零会造成误导，请用 0。</translation>
    </message>
    <message>
        <source>Lengthens the output at its end, by less than the stride: one number, or one for each axis. It needs a padding. Raise it if a decoder&apos;s output comes out just short of its target.</source>
        <translation>在末端加长输出，加长量小于步幅：一个数，或每个轴一个。需要先给出填充。如果解码器的输出比目标略短，请调高。</translation>
    </message>
    <message>
        <source>How far the window moves at a time: one number, or one for each axis. Leave it empty for the size. Set it below the size for windows that overlap.</source>
        <translation>窗口每次移动的距离：一个数，或每个轴一个。留空则等于窗口大小。设为小于窗口大小可使窗口重叠。</translation>
    </message>
    <message>
        <source>The function applied in each of its layers. Keep it smooth, as tanh is, for equations of second or higher order; on data, try ReLU or GELU.</source>
        <translation>其每一层所用的函数。对二阶及更高阶的方程，请使用 tanh 这样的光滑函数；对于数据，可尝试 ReLU 或 GELU。</translation>
    </message>
    <message>
        <source>Is added to the variance, so that nothing is divided by 0. Change it to match a model from elsewhere, such as 0.001 for Keras, or raise it if nearly constant values turn noisy.</source>
        <translation>加到方差上，以免除以 0。可修改它以与其他来源的模型一致（如 Keras 为 0.001）；如果近乎恒定的值出现噪声，请调高。</translation>
    </message>
    <message>
        <source>How much of the elastic net is L1. Raise it for a smaller model; lower it if accuracy suffers.</source>
        <translation>弹性网络中 L1 所占的比例。调高可得到更小的模型；准确度下降时请调低。</translation>
    </message>
    <message>
        <source>Scales C for each label&apos;s positive and negative rows. Propensities favour rare labels, which are the likeliest to be missing from rows. Choose them if rare labels matter, and judge by PSP@k.</source>
        <translation>为每个标签的正例行和负例行缩放 C。倾向性偏重稀有标签，这类标签最容易在行中漏标。如果稀有标签很重要，请选择倾向性，并以 PSP@k 评判。</translation>
    </message>
    <message>
        <source>A table with the columns label, positive and, if wanted, negative. Labels that it leaves out have the weight 1. Use it, with the weighting set to file, when some labels cost more to miss.</source>
        <translation>含 label、positive 列以及可选的 negative 列的表格。未列出的标签权重为 1。当漏掉某些标签的代价更高时，请将加权设为来自文件并使用此表。</translation>
    </message>
    <message>
        <source>The exponent of the propensity model, for weighting and for metrics. Published values are 0.5 for Wikipedia and 0.6 for Amazon. Change it to compare with such results.</source>
        <translation>倾向性模型的指数，用于加权和指标。已发表的取值为 Wikipedia 0.5、Amazon 0.6。要与这类结果比较时，请修改。</translation>
    </message>
    <message>
        <source>The offset of the propensity model. Published values are 0.4 for Wikipedia and 2.6 for Amazon. Change it together with the exponent.</source>
        <translation>倾向性模型的偏移量。已发表的取值为 Wikipedia 0.4、Amazon 2.6。请与指数一同修改。</translation>
    </message>
    <message>
        <source>In place of the threshold, drops each label&apos;s smallest weights until its loss has risen by this share, such as 0.01. Use it if no one threshold suits all labels; raise it for a smaller model.</source>
        <translation>代替阈值，逐个丢弃每个标签最小的权重，直到其损失上升达到此比例，如 0.01。没有适合所有标签的统一阈值时使用；调高可得到更小的模型。</translation>
    </message>
    <message>
        <source>The dual method is fastest on normalised rows, and Newton&apos;s on others. Automatic chooses, and hands slow labels over to Newton&apos;s. Choose one yourself only to compare their speed.</source>
        <translation>对偶方法在归一化的行上最快，牛顿法在其他行上最快。自动会自行选择，并将收敛慢的标签交给牛顿法。仅在比较二者速度时才需手动选择。</translation>
    </message>
    <message>
        <source>The weights that Newton&apos;s method starts from. The dual method starts from zero. Start from an earlier model to save time after a small change, as of C.</source>
        <translation>牛顿法的初始权重。对偶方法从零开始。小幅改动（如修改 C）之后，从先前的模型开始可节省时间。</translation>
    </message>
    <message>
        <source>The file labels.weights of a run on the same features. Give it, with the start set to that model, when you train again after a small change.</source>
        <translation>基于相同特征的某次运行的 labels.weights 文件。小幅改动后重新训练时，请提供此文件，并将起点设为该模型。</translation>
    </message>
    <message>
        <source>A label is done when its loss is within this share of the minimum. Raise it for a quick trial; lower it if you need the weights themselves to be accurate.</source>
        <translation>标签的损失与最小值之差在此比例以内即告完成。快速试验时可调高；如果需要权重本身精确，请调低。</translation>
    </message>
    <message>
        <source>A label that needs more sweeps or steps is kept as it is, with a warning. Raise it if you get that warning.</source>
        <translation>需要更多遍历或步数的标签将按现状保留，并给出警告。如果出现该警告，请调高。</translation>
    </message>
    <message>
        <source>Where the range of labels to train begins. Runs of several ranges can be merged. Change it to share the labels out among machines.</source>
        <translation>要训练的标签范围的起点。不同范围的运行可以合并。要把标签分给多台机器时，请修改。</translation>
    </message>
    <message>
        <source>How many labels to train, from the first on. Set it for a quick trial, or to train one part of a large model.</source>
        <translation>从起始标签算起要训练的标签数。快速试验或只训练大模型的一部分时，请设置此项。</translation>
    </message>
    <message>
        <source>Rows to test on, in place of a share of the training file. Give them if your data come already split, as published sets do.</source>
        <translation>用于测试的行，代替从训练文件中按比例留出。如果数据已经划分好（如公开数据集），请提供。</translation>
    </message>
    <message>
        <source>An npy matrix with a row for each row of the training file, which then holds only labels. Use it for dense features, such as embeddings.</source>
        <translation>npy 矩阵，各行与训练文件的各行一一对应，此时训练文件只含标签。用于嵌入等稠密特征。</translation>
    </message>
    <message>
        <source>An npy matrix with a row for each row of the test file. Give it if that file holds only labels.</source>
        <translation>npy 矩阵，各行与测试文件的各行一一对应。如果测试文件只含标签，请提供。</translation>
    </message>
    <message>
        <source>Damps large values, such as counts of words. Signs are kept. Use it if a few large counts drown the other features of their row.</source>
        <translation>抑制词频等较大的值，符号保持不变。如果少数很大的计数淹没了同一行的其他特征，请使用。</translation>
    </message>
    <message>
        <source>Folds the features into this many, to save memory and time. Set it if there are millions of features, and raise it if accuracy falls.</source>
        <translation>将特征折叠为这么多个，以节省内存和时间。特征多达数百万时请设置；准确度下降时请调高。</translation>
    </message>
    <message>
        <source>Gives more weight to features that few training rows have. Turn it on for raw counts of words, but not for features that are weighted already.</source>
        <translation>为只出现在少数训练行中的特征赋予更大权重。对原始词频请开启，对已加权的特征则不要开启。</translation>
    </message>
    <message>
        <source>Scales each row to length 1. Training is then much faster, and usually more accurate. Turn it off only if a row&apos;s length carries meaning.</source>
        <translation>将每行缩放到长度为 1。这样训练会快得多，通常也更准确。仅当行的长度本身有意义时才关闭。</translation>
    </message>
    <message>
        <source>Adds a feature that is 1 in every row. It lets each label find its own threshold, so turn it off only if the rows have such a feature already.</source>
        <translation>添加一个在每行都为 1 的特征。它让每个标签能找到自己的阈值，因此仅当行中已有这样的特征时才关闭。</translation>
    </message>
    <message>
        <source>Each entry of the gradient is cut to this magnitude. Set it if a few huge entries upset training; the clip norm is gentler, since it keeps the direction.</source>
        <translation>梯度每个分量的绝对值被截断到此值。如果少数极大的分量扰乱了训练，请设置；范数裁剪能保持方向，因而更温和。</translation>
    </message>
    <message>
        <source>Added to the gradient&apos;s scale before dividing by it. Lower it if progress stalls once the gradients are tiny. In Adadelta, raise it for longer first steps.</source>
        <translation>除以梯度尺度之前加到该尺度上的值。如果梯度变得极小后进展停滞，请调低。在 Adadelta 中，调高可加大最初几步的步长。</translation>
    </message>
    <message>
        <source>How much of the last step is carried into the next; 0 is plain descent. Lower it if the loss swings up and down; if you raise it, lower the learning rate.</source>
        <translation>上一步带入下一步的比例；0 为普通梯度下降。如果损失上下振荡，请调低；调高它时请降低学习率。</translation>
    </message>
    <message>
        <source>How much of the running means of squares a step keeps. Raise it if small batches make the steps erratic; lower it if the loss has sudden spikes.</source>
        <translation>每一步保留平方的滑动均值的比例。如果小批量使各步起伏不定，请调高；如果损失突然出现尖峰，请调低。</translation>
    </message>
    <message>
        <source>How much of the running mean of the gradient a step keeps. Raise it to smooth the noise of small batches; lower it if the loss swings up and down.</source>
        <translation>每一步保留梯度滑动均值的比例。调高可平滑小批量的噪声；如果损失上下振荡，请调低。</translation>
    </message>
    <message>
        <source>Whether a step is scaled by the largest mean square so far, and not by the latest. Steps then stay small after rare, large gradients. Try it if the loss keeps leaping up late in training.</source>
        <translation>是否按迄今最大的均方值而非最新的均方值缩放步长。这样在偶发的大梯度之后步长仍会较小。如果训练后期损失反复跃升，可以尝试。</translation>
    </message>
    <message>
        <source>The rate rises linearly to its full value over this many steps. Try 100 if the loss leaps or becomes NaN in the first steps.</source>
        <translation>学习率在这么多步内线性升至设定值。如果损失在最初几步跃升或变为 NaN，可尝试 100。</translation>
    </message>
    <message>
        <source>The rate at the stage&apos;s end, as a fraction of the first. Lower it if the loss is still noisy at the end; raise it if progress stops long before.</source>
        <translation>阶段结束时的学习率占初始学习率的比例。如果结束时损失仍有噪声，请调低；如果早早就停止进展，请调高。</translation>
    </message>
    <message>
        <source>The steps between two drops. Choose it so that the stage has a few drops; raise it if the rate falls before the loss levels off.</source>
        <translation>两次衰减之间的步数。取值应使该阶段内有数次衰减；如果损失尚未趋平学习率就已下降，请调高。</translation>
    </message>
    <message>
        <source>What each drop multiplies the rate by. Lower it if the loss stays noisy after a drop; raise it if progress stops.</source>
        <translation>每次衰减时学习率所乘的系数。如果衰减后损失仍有噪声，请调低；如果进展停止，请调高。</translation>
    </message>
    <message>
        <source>vector, component %1</source>
        <translation>向量，分量 %1</translation>
    </message>
    <message>
        <source>nothing of the shape lies in this slice</source>
        <translation>形状没有任何部分位于此切片内</translation>
    </message>
    <message>
        <source>When the problem ends. If a long span with many oscillations is not learnt, try a shorter one first.</source>
        <translation>问题的结束时间。如果学不会振荡很多的长时段，请先尝试较短的时段。</translation>
    </message>
    <message>
        <source>The least value to cover. Include all that you will ask for, since the model cannot be trusted outside the range.</source>
        <translation>要覆盖的最小值。请包含您将查询的所有值，因为模型在范围之外并不可信。</translation>
    </message>
    <message>
        <source>The greatest value to cover. A narrower range is learnt sooner and more accurately.</source>
        <translation>要覆盖的最大值。范围越窄，学得越快、越准。</translation>
    </message>
    <message>
        <source>It never goes below this. Set it to rule out values that make no sense, such as a negative viscosity.</source>
        <translation>它不会低于此值。可用于排除没有意义的值，如负的黏度。</translation>
    </message>
    <message>
        <source>It never goes above this. Set it if the value runs away; one that ends on a bound is not fixed by the data, or started far off.</source>
        <translation>它不会高于此值。数值失控时请设置；若最终停在界限上，说明数据无法确定它，或初值偏差太大。</translation>
    </message>
    <message>
        <source>Where its points come from. Choose the interior for an equation or an initial state, the boundary for its conditions, an interface between materials, and a table for measurements.</source>
        <translation>其点的来源。方程或初始状态选内部，边界条件选边界，材料之间选界面，测量数据选表格。</translation>
    </message>
    <message>
        <source>The primitives or faces that it covers, such as hole1 or square.y_max. With none it covers all. In an interior, -name leaves a primitive out. Name some where conditions differ from part to part.</source>
        <translation>它覆盖的基本形状或面，如 hole1 或 square.y_max。不填则覆盖全部。在内部区域中，-name 可排除某个基本形状。各部分条件不同时，请指定。</translation>
    </message>
    <message>
        <source>Coordinates held at one value: t = 0 makes it the initial state. Use it too for a final state, or for a cut such as x = 0.5.</source>
        <translation>固定为某个值的坐标：t = 0 即为初始状态。也可用于最终状态，或 x = 0.5 这样的截面。</translation>
    </message>
    <message>
        <source>Listed points, each with its coordinates in order, then time, then parameters. They are always trained on. Use them for a condition at single places, such as the level of a pressure.</source>
        <translation>逐一列出的点，每个点依次给出坐标、时间和参数。它们始终参与训练。用于个别位置上的条件，如压力的基准值。</translation>
    </message>
    <message>
        <source>A table with a column for each coordinate. Its other columns are symbols in the conditions on this domain. Use it to fit measurements, as in u = measured.</source>
        <translation>每个坐标占一列的表格。其余各列可作为此区域上条件中的符号。用于拟合测量数据，如 u = measured。</translation>
    </message>
    <message>
        <source>The header of the column that holds a coordinate or a symbol, where the two are spelled differently. Set it if the table says Time (s) where the equations say t.</source>
        <translation>坐标或符号与列名写法不同时，其所在列的表头。例如表格中写 Time (s) 而方程中写 t 时，请设置。</translation>
    </message>
    <message>
        <source>How its points are generated. A domain in use must have one. Start with automatic; choose Sobol to set the count yourself, or Chebyshev for boundary layers.</source>
        <translation>其点的生成方式。使用中的区域必须有采样器。先用自动；要自行设定点数请选 Sobol，有边界层时请选 Chebyshev。</translation>
    </message>
    <message>
        <source>left = right, as in u_t + u*u_x = nu*u_xx. If you know a solution, test it with Check a formula before you train.</source>
        <translation>左边 = 右边，如 u_t + u*u_x = nu*u_xx。如果已知某个解，请在训练前用“检验公式”验证。</translation>
    </message>
    <message>
        <source>Builds an initial or Dirichlet condition into the network, so that it holds without being trained. Try it if that condition is met poorly and its formula is smooth.</source>
        <translation>将初始条件或 Dirichlet 条件内置到网络中，使其无需训练即可成立。如果该条件满足得不好且其公式光滑，可以尝试。</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>传热</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波动</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流动</translation>
    </message>
    <message>
        <source>Elasticity</source>
        <translation>弹性</translation>
    </message>
    <message>
        <source>The body in which the equations hold. Start from a box or a ball, and subtract shapes to make holes.</source>
        <translation>方程成立的几何体。从长方体或球开始，再减去形状以形成孔洞。</translation>
    </message>
    <message>
        <source>The span of time, if the solution changes with it. Leave it out for a steady problem.</source>
        <translation>解随时间变化时的时间范围。稳态问题请留空。</translation>
    </message>
    <message>
        <source>The coordinates in which the solution repeats, over the bounds of the shape or the span of time. List one in place of writing periodic boundary conditions for it.</source>
        <translation>解在哪些坐标上以形状的边界范围或时间范围为周期重复。列出某个坐标后，就不必为它写周期性边界条件。</translation>
    </message>
    <message>
        <source>Coefficients that are further inputs of the network, so that one model covers a range of each. Add one instead of training again for each value.</source>
        <translation>作为网络附加输入的系数，使一个模型能覆盖每个系数的一段范围。添加一个，就不必为每个取值重新训练。</translation>
    </message>
    <message>
        <source>The names of the functions to solve for. Add one for each further quantity, unknown function or material.</source>
        <translation>待求解函数的名称。每多一个物理量、未知函数或材料，就添加一个。</translation>
    </message>
    <message>
        <source>Named numbers. Each may be a formula of those before it, as 0.01/pi. Name a number that several conditions share, or that you expect to change.</source>
        <translation>具名的数值。每个都可以是由前面的常量构成的公式，如 0.01/pi。请为多个条件共用的数值或预计会修改的数值命名。</translation>
    </message>
    <message>
        <source>Coefficients that are found along with the solution. Add one to infer a value from measurements, or to find an eigenvalue.</source>
        <translation>与解一同求出的系数。要从测量数据推断某个值或求特征值时，请添加。</translation>
    </message>
    <message>
        <source>Named expressions for use in conditions, as flux = -k*u_x. Each may use those before it. Define one where conditions repeat the same terms.</source>
        <translation>供条件使用的具名表达式，如 flux = -k*u_x。每个都可以使用前面的表达式。多个条件重复相同的项时，可定义一个。</translation>
    </message>
    <message>
        <source>Named sets of points: the interior, boundary parts, measurements. Add one for each place that has conditions of its own.</source>
        <translation>具名的点集：内部、部分边界、测量数据。请为每个有单独条件的位置添加一个。</translation>
    </message>
    <message>
        <source>The equations, each on a domain. A solution is usually fixed only once its boundary and initial conditions are here too.</source>
        <translation>各个方程，每个都定义在一个区域上。通常还要在此给出边界条件和初始条件，解才能确定。</translation>
    </message>
    <message>
        <source>A formula for a field, to measure the error. Training never sees it. Give it when you know the solution, as in a test case.</source>
        <translation>某个场的公式，用于衡量误差，不参与训练。已知解时（如测试算例）请提供。</translation>
    </message>
    <message>
        <source>A table of coordinates and fields, to measure the error. Training never sees it. Give it to compare with another solver&apos;s result.</source>
        <translation>坐标和场的表格，用于衡量误差，不参与训练。要与其他求解器的结果比较时请提供。</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理类型</translation>
    </message>
    <message>
        <source>Decides which boundary conditions are offered for a clicked edge, and nothing else. Set it if the problem is of one of these families.</source>
        <translation>仅决定点击某条边时提供哪些边界条件。如果问题属于其中某一类，请设置。</translation>
    </message>
    <message>
        <source>other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>The header of the column that holds a coordinate or a field, where the two are spelled differently. Set it if the table says Time (s) where the equations say t.</source>
        <translation>坐标或场与列名写法不同时，其所在列的表头。例如表格中写 Time (s) 而方程中写 t 时，请设置。</translation>
    </message>
    <message>
        <source>The network, as nodes and the edges between them. Start with the automatic one, and edit it if it fits poorly or you need a particular design.</source>
        <translation>以节点及其间的边表示的网络。先用自动生成的网络；如果拟合不佳或需要特定结构，再进行编辑。</translation>
    </message>
    <message>
        <source>How the network is trained. Try the automatic settings first; if the loss is still falling at the end, raise the time limit.</source>
        <translation>网络的训练方式。先尝试自动设置；如果结束时损失仍在下降，请增大时间限制。</translation>
    </message>
    <message>
        <source>%1 › %2</source>
        <translation>%1 › %2</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>it is not a sweep&apos;s plan</source>
        <translation>它不是扫描的计划</translation>
    </message>
    <message>
        <source>sweep: run %1 of %2</source>
        <translation>扫描：第 %1 次运行，共 %2 次</translation>
    </message>
    <message>
        <source>run %1 of the sweep failed: %2</source>
        <translation>扫描的运行 %1 失败：%2</translation>
    </message>
    <message>
        <source>the model has no hidden dense layer</source>
        <translation>模型没有全连接隐藏层</translation>
    </message>
    <message>
        <source>there is no such setting or constant; the nearest is %1</source>
        <translation>没有这样的设置或常量；最接近的是 %1</translation>
    </message>
    <message>
        <source>seeds are not varied as a setting; give their number</source>
        <translation>随机种子不能作为设置来变化；请给出种子的个数</translation>
    </message>
    <message>
        <source>the sweep would have %1 runs, and the limit is %2; vary less, or draw at random</source>
        <translation>扫描将有 %1 次运行，而上限为 %2；请减少变化，或随机抽取</translation>
    </message>
    <message>
        <source>there is nothing to sweep; vary a setting, or repeat seeds</source>
        <translation>没有可扫描的内容；请变化某项设置，或用多个随机种子重复</translation>
    </message>
    <message>
        <source>choose a setting to vary</source>
        <translation>请选择要变化的设置</translation>
    </message>
    <message>
        <source>it is varied twice</source>
        <translation>它被重复指定为变化项</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no range; write it as 1..9, 1..9:3 or 1e-4..1e-2:3:log</source>
        <translation>&quot;%1&quot; 不是范围；请写成 1..9、1..9:3 或 1e-4..1e-2:3:log</translation>
    </message>
    <message>
        <source>a logarithmic range must lie above 0</source>
        <translation>对数范围必须大于 0</translation>
    </message>
    <message>
        <source>%1 is listed twice; between numbers with decimal commas, put semicolons</source>
        <translation>%1 被列出了两次；以逗号作小数点的数值之间请用分号分隔</translation>
    </message>
    <message>
        <source>give it values, as 8, 16, 32 or 1e-4..1e-2:3:log</source>
        <translation>请为它给出取值，如 8, 16, 32 或 1e-4..1e-2:3:log</translation>
    </message>
    <message>
        <source>The epochs between two updates of the weights. Each costs a forward pass, so raise it if they slow training down; the weights then change more slowly.</source>
        <translation>两次权重更新之间的轮数。每次更新需要一次前向传播，如果拖慢了训练，请调高；权重的变化也会随之变慢。</translation>
    </message>
    <message>
        <source>How many validations in a row may bring no improvement. Raise it if a noisy validation loss ends the run too soon; lower it to save time.</source>
        <translation>允许连续多少次验证没有改善。如果验证损失的噪声使运行过早结束，请调高；调低可节省时间。</translation>
    </message>
    <message>
        <source>The fraction by which the loss must fall below its best to count. Try 0.01 if tiny gains keep a run going.</source>
        <translation>损失须比最佳值低多大比例才算改善。如果微小的改善使运行迟迟不结束，可尝试 0.01。</translation>
    </message>
    <message>
        <source>The epochs between two draws. The default suits Adam in full batch; with Levenberg-Marquardt use 3 to 10. Raise it if the loss has no time to recover between draws.</source>
        <translation>两次抽样之间的轮数。默认值适合全批量的 Adam；使用 Levenberg-Marquardt 时请取 3 到 10。如果损失在两次抽样之间来不及恢复，请调高。</translation>
    </message>
    <message>
        <source>The method that moves the weights. Use Adam on data. For equations follow it with Levenberg-Marquardt, or with self-scaled Broyden or SOAP if the network is too large for that.</source>
        <translation>更新权重的方法。对于数据请用 Adam。对于方程，请在其后接 Levenberg-Marquardt；如果网络太大而不适用，则接自缩放 Broyden 或 SOAP。</translation>
    </message>
    <message>
        <source>How the learning rate changes during the stage. Choose cosine if the loss levels off but stays noisy. Second-order optimisers use none.</source>
        <translation>学习率在阶段内的变化方式。如果损失趋平但仍有噪声，请选余弦。二阶优化器不使用调度。</translation>
    </message>
    <message>
        <source>The stage ends after this many passes over the training points. Raise it if the validation loss is still falling at the end.</source>
        <translation>遍历训练点这么多遍后阶段结束。如果结束时验证损失仍在下降，请调高。</translation>
    </message>
    <message>
        <source>The stage ends after this many updates. In full batch a step is an epoch. Use it in place of epochs to keep the count of updates when the batch size changes.</source>
        <translation>更新这么多次后阶段结束。全批量时一步即一轮。用它代替轮数，可在批大小改变时保持更新次数不变。</translation>
    </message>
    <message>
        <source>The stage ends after this long. The result then depends on the machine&apos;s speed. Use it to compare optimisers in equal time; use steps for a run that repeats exactly.</source>
        <translation>经过这么长时间后阶段结束，结果因此取决于机器速度。可用于在相同时间内比较优化器；要使运行可精确复现，请用步数。</translation>
    </message>
    <message>
        <source>The interval between validations; 0 turns them off. Automatic is every 100 in full batch or in steps, and otherwise every epoch. Raise it if validating slows the run down.</source>
        <translation>两次验证之间的间隔；0 表示不验证。自动表示全批量或按步计数时间隔为 100，否则每轮一次。如果验证拖慢了运行，请调高。</translation>
    </message>
    <message>
        <source>What the interval counts. With steps, validation may fall in mid-epoch. Choose steps if epochs are so long that you want news sooner.</source>
        <translation>间隔的计数单位。按步计数时，验证可能发生在一轮中途。如果每轮太长而您想更早了解情况，请选择步。</translation>
    </message>
    <message>
        <source>Tries two validation batches before the first step, so that a fault shows at once. Turn it off only if the start takes too long.</source>
        <translation>在第一步之前试运行两批验证数据，使错误立即显现。仅当启动耗时过长时才关闭。</translation>
    </message>
    <message>
        <source>The batches between two updates of a bar; 0 turns the bars off. Raise it if the bars change too fast to read.</source>
        <translation>进度条两次更新之间的批数；0 表示关闭进度条。如果进度条变化太快而看不清，请调高。</translation>
    </message>
    <message>
        <source>Leaves each finished epoch&apos;s bar in view. Turn it on to compare the epochs&apos; losses and times.</source>
        <translation>保留每个已完成轮次的进度条。开启后可比较各轮的损失和耗时。</translation>
    </message>
    <message>
        <source>How the samples, or each domain&apos;s points, are shared out. Listed points always train. Give training more when data are scarce.</source>
        <translation>样本或各区域的点如何分配。逐一列出的点始终用于训练。数据稀少时请多分给训练。</translation>
    </message>
    <message>
        <source>The points of one step, over all domains; second-order optimisers take all. Lower it for cheaper steps; raise it if the loss is noisy. Automatic stages choose it on data; for equations they are most accurate without it.</source>
        <translation>一步所用的点数，为所有区域合计；二阶优化器使用全部点。调低可减少每步的开销；损失噪声大时请调高。对于数据，自动阶段会自行选择；对于方程，不设此项时自动阶段最准确。</translation>
    </message>
    <message>
        <source>Deals the points into batches in a new order every epoch. Turn it off only to get the same batches each time, as when you look for a fault.</source>
        <translation>每轮按新的顺序将点分批。仅在需要每次得到相同的批时（如排查错误）才关闭。</translation>
    </message>
    <message>
        <source>Run in order. Each ends with the first of its budgets to run out. Write your own to choose the optimiser or its learning rate; the automatic controllers then no longer run.</source>
        <translation>按顺序执行。每个阶段在任一预算用尽时结束。要选择优化器或其学习率，请自行编写阶段；此时自动控制器将不再运行。</translation>
    </message>
    <message>
        <source>Rules that act during training, such as early stopping. With stages of your own, only those listed here run. Add resampling if equations overfit their points, or NTK weights if one condition is ignored.</source>
        <translation>在训练期间起作用的规则，如早停。使用自定义阶段时，只运行此处列出的控制器。如果方程对其点过拟合，请添加重采样；如果某个条件被忽视，请添加 NTK 权重。</translation>
    </message>
    <message>
        <source>When the loss is measured on the validation points. Validate more often to catch the best weights, and less often to save time.</source>
        <translation>何时在验证点上计算损失。验证得勤一些可捕捉最佳权重，少一些可节省时间。</translation>
    </message>
    <message>
        <source>The steps between two rows of the history. Automatic is 50, and every epoch in full batch. Lower it to see more detail in the curves; raise it to keep a long run&apos;s history small.</source>
        <translation>历史记录相邻两行之间的步数。自动为 50，全批量时为每轮一行。调低可在曲线中看到更多细节；调高可使长时间运行的历史记录保持较小。</translation>
    </message>
    <message>
        <source>The seconds after which the run ends, saved and tested. Automatic stages plan for it, or for 60 seconds if there is none. Raise it if the loss is still falling at the end.</source>
        <translation>经过这么多秒后运行结束，并保存和测试。自动阶段按此时间规划，未设置时按 60 秒规划。如果结束时损失仍在下降，请调高。</translation>
    </message>
    <message>
        <source>Decides the first weights, the points, the splits and the shuffling. Change it to see how much of a result is chance; keep it to compare settings.</source>
        <translation>决定初始权重、点、划分和打乱顺序。修改它可看出结果中有多少出于偶然；比较设置时请保持不变。</translation>
    </message>
    <message>
        <source>Which checkpoint is tested, used and exported: the last, or the one with the lowest validation loss. Choose the best if the model overfits. Automatic is the best for automatic stages on data, and otherwise the last.</source>
        <translation>测试、使用和导出哪个检查点：最后一个，或验证损失最低的一个。如果模型过拟合，请选最佳。自动表示在数据上使用自动阶段时取最佳，否则取最后一个。</translation>
    </message>
    <message>
        <source>there is no sweep to resume in %1; name one with --out, or leave out --resume</source>
        <translation>%1 中没有可继续的扫描；请用 --out 指定一个，或去掉 --resume</translation>
    </message>
    <message>
        <source>--vary takes a key and its values, as width=8,16, not &quot;%1&quot;</source>
        <translation>--vary 需要一个键及其取值，如 width=8,16，而不是 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>A table with the same columns, to test on in place of a share of the first. Give one if your data come already split, or to test on later measurements.</source>
        <translation>列相同的表格，用于测试，代替从第一个表格中按比例留出。如果数据已经划分好，或要用后来的测量数据测试，请提供。</translation>
    </message>
    <message>
        <source>The columns to predict from. If none is listed, all others are inputs. List them when only a few of many columns matter.</source>
        <translation>作为预测依据的列。如果未列出，其余所有列都是输入。列很多而只有少数有用时，请列出它们。</translation>
    </message>
    <message>
        <source>Columns to leave out, such as names and serial numbers. Add any that give the target away, or will not be known when you predict.</source>
        <translation>要排除的列，如名称和序号。会泄露目标或预测时无法得知的列也请加入。</translation>
    </message>
    <message>
        <source>Columns whose numbers are codes for classes, and not amounts. List one whose order means nothing, such as a postcode or a digit to recognise.</source>
        <translation>数值是类别编码而非数量的列。请列出大小顺序没有意义的列，如邮政编码或要识别的数字。</translation>
    </message>
    <message>
        <source>What becomes of a row with an empty input. An empty target is never filled. Skip such rows if a mean would mislead; refuse them if the table should be complete.</source>
        <translation>如何处理输入为空的行。空的目标从不填充。如果均值会造成误导，请跳过这些行；如果表格本应完整，请拒绝它们。</translation>
    </message>
    <message>
        <source>The arrays to predict. One may also be an input. Give the same array as both for an autoencoder.</source>
        <translation>要预测的数组。它也可以同时是输入。构建自编码器时，请将同一数组同时用作输入和目标。</translation>
    </message>
    <message>
        <source>It holds a folder of images for each class. The folders&apos; names become the names of the classes.</source>
        <translation>其中每个类别有一个图像文件夹。文件夹名即为类别名。</translation>
    </message>
    <message>
        <source>A folder of the same kind, to test on in place of a share of the first. Give one if your images come already split.</source>
        <translation>结构相同的文件夹，用于测试，代替从第一个文件夹中按比例留出。如果图像已经划分好，请提供。</translation>
    </message>
    <message>
        <source>The height and width that all images are resized to. If it is empty, they get those of the first image. Lower it to train faster; raise it if fine detail tells the classes apart.</source>
        <translation>所有图像统一缩放到的高度和宽度。留空则采用第一张图像的尺寸。调低可加快训练；如果要靠细节区分类别，请调高。</translation>
    </message>
    <message>
        <source>Red, green and blue channels, or else one of grey. Turn it off to save memory when colour says nothing of the class, and on if only the first image is grey.</source>
        <translation>使用红、绿、蓝三个通道，否则使用一个灰度通道。颜色与类别无关时可关闭以节省内存；如果只有第一张图像是灰度的，请开启。</translation>
    </message>
    <message>
        <source>The target is the image itself, as for an autoencoder. Turn it on to learn to compress images instead of classifying them.</source>
        <translation>目标就是图像本身，如用于自编码器。开启后将学习压缩图像，而不是对其分类。</translation>
    </message>
    <message>
        <source>The shapes that it combines. Order matters only in a difference: put the body first, and then the holes.</source>
        <translation>它所组合的形状。只有差集才讲究顺序：先放主体，再放孔洞。</translation>
    </message>
    <message>
        <source>The levels are 1 / precision apart. Match it to your hardware: b bits between 0 and 1 need 2^b - 1, so 15 for 4 bits.</source>
        <translation>量化级的间距为 1 / 精度。请与硬件匹配：0 到 1 之间的 b 位需要 2^b - 1，因此 4 位取 15。</translation>
    </message>
    <message>
        <source>Whether a value goes to one of its two neighbouring levels by chance, so that it is right on average. Otherwise it goes to the nearest. Turn it on if values smaller than half a level must not be lost.</source>
        <translation>是否将值随机舍入到相邻两个量化级之一，使其平均而言正确。否则舍入到最近的一级。如果不能丢失小于半级的值，请开启。</translation>
    </message>
    <message>
        <source>Lower values become this one. Set it to the least that your device can hold, such as 0 for an intensity of light.</source>
        <translation>更低的值都变为此值。请设为器件能表示的最小值，如光强取 0。</translation>
    </message>
    <message>
        <source>Higher values become this one. Set it to the level at which your device saturates.</source>
        <translation>更高的值都变为此值。请设为器件的饱和值。</translation>
    </message>
    <message>
        <source>The p of the norm: 1 for the sum of the magnitudes, 2 for the length, and 0 for the largest magnitude. Use 0 before rounding weights, so that they fill the range of levels.</source>
        <translation>范数的 p：1 为绝对值之和，2 为长度，0 为最大绝对值。舍入权重之前请用 0，使权重占满量化级的范围。</translation>
    </message>
    <message>
        <source>%1 Give it, or else the precision and the leakage. Match it to your device, or set 0 to compare with no noise.</source>
        <translation>%1请给出此值，或改为给出精度和泄漏率。请与器件匹配，或设为 0 以与无噪声的情形比较。</translation>
    </message>
    <message>
        <source>The levels that the leakage refers to are 1 / precision apart. The noise itself does not round. Give it with the leakage, and match it to the rounding before the noise.</source>
        <translation>泄漏率所参照的量化级间距为 1 / 精度。噪声本身不做舍入。请与泄漏率一同给出，并与噪声之前的舍入保持一致。</translation>
    </message>
    <message>
        <source>The chance that the noise carries a value to another level. Give it with the precision if you know your device&apos;s error rate; raise it to train for a noisier one.</source>
        <translation>噪声使某个值落到另一量化级的概率。已知器件的错误率时，请与精度一同给出；要针对噪声更大的器件训练，请调高。</translation>
    </message>
    <message>
        <source>The name of one of the model&apos;s blocks. To make a block, select nodes and press Ctrl+G.</source>
        <translation>模型中某个块的名称。要创建块，请选择节点并按 Ctrl+G。</translation>
    </message>
    <message>
        <source>The id of another node of this block, whose weights it shares. Set it to treat two inputs alike, as in a Siamese network; leave it empty for weights of its own.</source>
        <translation>使用此块的另一个节点的 ID，此节点与它共享权重。要同等处理两个输入（如孪生网络）时请设置；留空则使用自己的权重。</translation>
    </message>
    <message>
        <source>A model that was exported as safetensors. Connect this node straight to input nodes, so that the model gets its inputs in the units that it knows.</source>
        <translation>导出为 safetensors 的模型。请将此节点直接连接到输入节点，使模型得到的输入采用它熟悉的单位。</translation>
    </message>
    <message>
        <source>What it gives in the first round, in every feature. Leave it at 0 for a recurrent state or a sum; use 1 for a running product.</source>
        <translation>第一次迭代时它在每个特征上给出的值。循环状态或求和请保持为 0；累乘请用 1。</translation>
    </message>
    <message>
        <source>How many times the loop runs. With a step node, make it the number of steps in the sequence; otherwise raise it for more depth with the same weights.</source>
        <translation>循环执行的次数。有序列步节点时，请设为序列的步数；否则，调高可用相同的权重获得更大的深度。</translation>
    </message>
    <message>
        <source>The shape of the value that it holds. Leave it empty to have it taken from the nodes before it, and give it only if they do not tell it.</source>
        <translation>它所保存的值的形状。留空则从它之前的节点推断，仅在无法推断时才需给出。</translation>
    </message>
    <message>
        <source>The axis of its input that counts the steps, from 1. Automatic takes the first that is as long as the loop has rounds, and cuts a flat input into equal parts. Set it if two axes have that length.</source>
        <translation>其输入中表示步的轴，从 1 起计数。自动会取长度等于循环迭代次数的第一个轴，并将扁平的输入等分。如果有两个轴都是该长度，请设置。</translation>
    </message>
    <message>
        <source>The id of an output node. With several outputs, add one of these nodes for each.</source>
        <translation>某个输出节点的 ID。有多个输出时，请为每个输出添加一个这样的节点。</translation>
    </message>
    <message>
        <source>The id of a node of the forward graph. Every node whose weights should learn needs an adjoint.</source>
        <translation>前向图中某个节点的 ID。权重需要学习的每个节点都需要一个伴随。</translation>
    </message>
    <message>
        <source>The length of the window: one number, or its height and width. Raise it to take in wider patterns; 3 is usual for a convolution, and 2 for pooling.</source>
        <translation>窗口的长度：一个数，或其高度和宽度。调高可捕捉更大范围的模式；卷积通常取 3，池化通常取 2。</translation>
    </message>
    <message>
        <source>How often each value is repeated: one number, or one for each axis. In a decoder, match it to the pooling or the stride that it undoes.</source>
        <translation>每个值重复的次数：一个数，或每个轴一个。在解码器中，请与它要还原的池化或步幅一致。</translation>
    </message>
    <message>
        <source>The coordinates that it gives, in order. Leave it empty for all of them. Name some to give them a branch of their own, as for space and time.</source>
        <translation>它依次给出的坐标。留空表示全部。指定其中一部分可让它们拥有单独的分支，如将空间和时间分开。</translation>
    </message>
    <message>
        <source>The fields that it takes, in order. Leave it empty for all of them. Name some to give them a branch of their own, when the fields differ much in kind.</source>
        <translation>它依次接收的场。留空表示全部。各场性质差异很大时，可指定其中一部分，让它们拥有单独的分支。</translation>
    </message>
    <message>
        <source>The width of its output. In a hidden layer, raise it if even the training loss stays high, and lower it for speed. The last layer needs a unit for each field, number or class to predict.</source>
        <translation>其输出的宽度。在隐藏层中，如果连训练损失都居高不下，请调高；调低可提速。最后一层需要为每个要预测的场、数值或类别各设一个单元。</translation>
    </message>
    <message>
        <source>Whether a trainable slope, which starts at 1, multiplies what the activation is given. Try it if a solution with steep fronts is learnt slowly.</source>
        <translation>是否用初值为 1 的可训练斜率乘以激活函数的输入。如果带陡峭锋面的解学得很慢，可以尝试。</translation>
    </message>
    <message>
        <source>The standard deviation of the biases that training starts from. In the first layer it spreads the units over the domain. Try 1 there if the solution has detail away from the centre.</source>
        <translation>训练开始时偏置的标准差。在第一层中，它使各单元分散到整个区域。如果解在远离中心处有细节，可在第一层尝试 1。</translation>
    </message>
    <message>
        <source>The width of its output. Raise it if the solution has more detail than the network can fit; lower it for faster steps.</source>
        <translation>其输出的宽度。如果解的细节超出网络的拟合能力，请调高；调低可加快每一步。</translation>
    </message>
    <message>
        <source>Whether it reads the coordinates. Its weights then start within 1/n for n inputs, and otherwise within sqrt(6/n)/omega. Turn it on for the first SIREN layer alone.</source>
        <translation>它是否读取坐标。若是，对于 n 个输入，其初始权重在 1/n 以内，否则在 sqrt(6/n)/omega 以内。请仅对第一个 SIREN 层开启。</translation>
    </message>
    <message>
        <source>The width of each layer. Raise it if even the training loss stays high; lower it for faster steps.</source>
        <translation>每层的宽度。如果连训练损失都居高不下，请调高；调低可加快每一步。</translation>
    </message>
    <message>
        <source>How many layers follow the two encodings. Add some if more width no longer lowers the loss.</source>
        <translation>两个编码之后的层数。如果加大宽度已不能降低损失，请增加层数。</translation>
    </message>
    <message>
        <source>How many blocks of three layers it has. Add some if the loss levels off too high; each costs time, but starts as the identity.</source>
        <translation>它含有多少个三层的块。如果损失在过高处趋平，请增加；每个块都会增加耗时，但初始时为恒等映射。</translation>
    </message>
    <message>
        <source>How many frequencies are drawn. Each gives a sine and a cosine, so the output is twice as wide. Raise it along with sigma, or when there are more coordinates to cover.</source>
        <translation>抽取的频率个数。每个频率给出一个正弦和一个余弦，因此输出宽度是它的两倍。增大 sigma 或要覆盖更多坐标时，请相应调高。</translation>
    </message>
    <message>
        <source>The period in units of the input: one number, or one for each feature. A feature with period 0 passes unchanged. Make it the length of the periodic span: 2 for an input scaled to [-1, 1].</source>
        <translation>以输入的单位表示的周期：一个数，或每个特征一个。周期为 0 的特征原样通过。请设为周期区间的长度：缩放到 [-1, 1] 的输入取 2。</translation>
    </message>
    <message>
        <source>Multiplies the input: one number, or one for each feature or channel. Use 2 / (max - min) to bring a coordinate to [-1, 1], or a field&apos;s typical size before the output.</source>
        <translation>与输入相乘：一个数，或每个特征或通道一个。用 2 / (max - min) 可将坐标缩放到 [-1, 1]；在输出之前可用场的典型大小。</translation>
    </message>
    <message>
        <source>Is added afterwards: one number, or one for each feature or channel. Use (min + max) / (min - max) to centre a coordinate on [-1, 1], or a field&apos;s typical level before the output.</source>
        <translation>随后加上的值：一个数，或每个特征或通道一个。用 (min + max) / (min - max) 可使坐标居中于 [-1, 1]；在输出之前可用场的典型水平。</translation>
    </message>
    <message>
        <source>The width of each part, or its count of channels. They add up to the input&apos;s. Add an entry for each branch that needs a part.</source>
        <translation>各部分的宽度或通道数，其总和等于输入的宽度或通道数。请为每个需要一部分的分支添加一项。</translation>
    </message>
    <message>
        <source>What the formulas call the features or channels of its input. Leave it empty for n, or for n1, n2 and so on if there are several. Give names if n is taken, or to make the formulas easier to read.</source>
        <translation>其输入的特征或通道在公式中的名称。留空则为 n，有多个时为 n1、n2 等。如果 n 已被占用，或想让公式更易读，请给出名称。</translation>
    </message>
    <message>
        <source>One for each feature that it gives, as in x*(1-x)*n + sin(pi*x). With none, it passes its input on. Use them to build in boundary values or a known trend.</source>
        <translation>它给出的每个特征对应一个公式，如 x*(1-x)*n + sin(pi*x)。没有公式时原样传递输入。可用来内置边界值或已知趋势。</translation>
    </message>
    <message>
        <source>The share of each batch in the running mean and variance, as in PyTorch. Keras&apos;s 0.99 is 0.01 here. Lower it if small batches make the validation loss jump about.</source>
        <translation>每批在滑动均值和方差中所占的比例，与 PyTorch 相同。Keras 的 0.99 在此为 0.01。如果小批量使验证损失来回跳动，请调低。</translation>
    </message>
    <message>
        <source>The length of each axis, channels first and without the batch, as in 1, 28, 28. One may be -1 for whatever is left. Use it to turn a flat value into an image before a convolution.</source>
        <translation>各轴的长度，通道在前且不含批轴，如 1, 28, 28。其中一个可以为 -1，表示剩余部分。可用于在卷积之前将扁平的值变为图像。</translation>
    </message>
    <message>
        <source>Each step shrinks the weights by this times the learning rate. Unknown coefficients are not shrunk. Raise it if the model overfits; lower it if even the training loss stays high.</source>
        <translation>每一步按此值与学习率的乘积收缩权重。未知系数不会被收缩。如果模型过拟合，请调高；如果连训练损失都居高不下，请调低。</translation>
    </message>
    <message>
        <source>Whether the gradient is taken where the momentum leads, which damps overshooting. Turn it on if the loss swings under a high momentum.</source>
        <translation>是否在动量所指向的位置计算梯度，以抑制过冲。如果动量较大时损失振荡，请开启。</translation>
    </message>
    <message>
        <source>How many past steps describe the curvature. More gives better steps, and costs time and memory. Raise it if the loss creeps; lower it if a large network runs out of memory.</source>
        <translation>用过去多少步来描述曲率。越多则每步效果越好，但更耗时间和内存。如果损失下降缓慢，请调高；如果大型网络内存不足，请调低。</translation>
    </message>
    <message>
        <source>What the first step adds to the diagonal of JᵀJ, as a share of its trace. It falls while steps succeed; near 0 they are Gauss-Newton steps. Lower it after a stage that came close to the solution.</source>
        <translation>第一步加到 JᵀJ 对角线上的量，以占其迹的比例表示。各步成功时它会减小；接近 0 时即为 Gauss-Newton 步。如果前一阶段已接近解，请调低。</translation>
    </message>
    <message>
        <source>How often a step may be bent to follow the loss&apos;s valley. The first is geodesic acceleration. Each costs far less than a step. Raise it if the loss creeps; 0 gives the plain method.</source>
        <translation>一步可为顺应损失的谷地而弯折多少次。第一次即测地线加速。每次的开销远小于一步。如果损失下降缓慢，请调高；0 为普通方法。</translation>
    </message>
    <message>
        <source>How much of the running means of the gradient&apos;s squares and covariances a step keeps. Raise it for small, noisy batches; lower it if the loss has sudden spikes.</source>
        <translation>每一步保留梯度平方和协方差的滑动均值的比例。批量小且噪声大时请调高；如果损失突然出现尖峰，请调低。</translation>
    </message>
    <message>
        <source>Added to the gradient&apos;s scale before dividing by it. Lower it if progress stalls once the gradients are tiny.</source>
        <translation>除以梯度尺度之前加到该尺度上的值。如果梯度变得极小后进展停滞，请调低。</translation>
    </message>
    <message>
        <source>The steps between two updates of the eigenvectors. Lower it for better steps; raise it if wide layers make the steps slow.</source>
        <translation>两次更新特征向量之间的步数。调低可使每步效果更好；如果宽层使每步变慢，请调高。</translation>
    </message>
    <message>
        <source>A side of a weight matrix that is longer than this is not rotated, which saves time and memory. Lower it if very wide layers make the steps slow.</source>
        <translation>权重矩阵中长度超过此值的一侧不做旋转，以节省时间和内存。如果很宽的层使每步变慢，请调低。</translation>
    </message>
    <message>
        <source>there is no domain &quot;%1&quot;</source>
        <translation>没有区域 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>its entries go by position, from 0, so &quot;%1&quot; is none</source>
        <translation>其各项按位置索引（从 0 起），因此 &quot;%1&quot; 不是其中一项</translation>
    </message>
    <message>
        <source>it has no &quot;%1&quot;; its entries are %2</source>
        <translation>它没有 &quot;%1&quot;；其各项为 %2</translation>
    </message>
    <message>
        <source>the run is of another kind of problem; restore its settings first</source>
        <translation>该运行属于另一类问题；请先恢复其设置</translation>
    </message>
    <message>
        <source>The epochs between two draws. The default suits Levenberg-Marquardt; raise it to hundreds for Adam, whose steps gain less.</source>
        <translation>两次抽样之间的轮数。默认值适合 Levenberg-Marquardt；Adam 每步收效较小，请调高到数百。</translation>
    </message>
    <message>
        <source>The share of the new points that is drawn in proportion to the residual. Raise it for shocks and thin layers; lower it if the smooth parts get worse.</source>
        <translation>新点中按残差大小成比例抽取的部分所占的比例。有激波和薄层时请调高；如果光滑部分变差，请调低。</translation>
    </message>
    <message>
        <source>The share of each hidden layer&apos;s units that trains from the start. The others are woken when progress stalls. Lower it for cheaper first steps with Levenberg-Marquardt.</source>
        <translation>每个隐藏层中从一开始就参与训练的单元比例。其余单元在进展停滞时被唤醒。调低可减少 Levenberg-Marquardt 最初几步的开销。</translation>
    </message>
    <message>
        <source>The share of the span of time that trains from the start. It grows whenever that part is learnt. Try 0.125 for an initial value problem that starts right and then drifts.</source>
        <translation>时间范围中从一开始就参与训练的比例。每当这部分学会后，它就会扩大。对起初正确、随后漂移的初值问题，可尝试 0.125。</translation>
    </message>
    <message>
        <source>The domains that get more points as the network grows or overfits. List those whose count of points you do not want to fix.</source>
        <translation>随着网络增长或过拟合而增加点数的区域。请列出您不想固定点数的区域。</translation>
    </message>
    <message>
        <source>No points are added beyond this many points times their conditions. Lower it if steps grow too slow or memory runs short; raise it if the network still overfits.</source>
        <translation>点数与其条件数的乘积达到此值后，不再添加点。如果每步变得太慢或内存不足，请调低；如果网络仍然过拟合，请调高。</translation>
    </message>
    <message>
        <source>How often a run that stalls far from a solution may start again from other weights. It then goes on with the best attempt. Try 3 if some seeds succeed and others fail.</source>
        <translation>在远离解处停滞的运行可用其他权重重新开始的次数。之后会从最好的一次尝试继续。如果有的随机种子成功而有的失败，可尝试 3。</translation>
    </message>
    <message>
        <source>The run ends after this many draws in a row without a gain, once nothing is left to grow. It waits five times as long while the residual is poor. Raise it if runs end while still improving.</source>
        <translation>已无可增长之处后，连续这么多次抽样没有改善，运行即结束。残差较差时会等待五倍的时间。如果运行在仍有改善时就结束，请调高。</translation>
    </message>
    <message>
        <source>What an update adds to the multiplier of the point with the largest residual. The others get their share of it. Raise it if a few places stay wrong for long.</source>
        <translation>每次更新给残差最大的点的乘子增加的量。其他点按比例增加。如果少数位置长期不准，请调高。</translation>
    </message>
    <message>
        <source>How much of a multiplier an update keeps. The worst point&apos;s multiplier tends to rate / (1 - decay). Lower it if a few points come to rule the loss.</source>
        <translation>每次更新保留乘子的比例。最差点的乘子趋于 rate / (1 - decay)。如果少数点主导了损失，请调低。</translation>
    </message>
    <message>
        <source>What an update adds to the weight of a point with an average squared residual. Raise it if a few places stay wrong for long; lower it if training turns unsteady.</source>
        <translation>每次更新给残差平方处于平均水平的点增加的权重。如果少数位置长期不准，请调高；如果训练变得不稳定，请调低。</translation>
    </message>
    <message>
        <source>No point&apos;s weight grows beyond this. All start at 1. Lower it if a few points, as at a corner, come to rule the loss.</source>
        <translation>任何点的权重都不会超过此值。所有权重的初值为 1。如果少数点（如角点处）主导了损失，请调低。</translation>
    </message>
    <message>
        <source>The epochs between two updates of the weights. Lower it with second-order optimisers, whose steps gain more; raise it if the updates slow training down.</source>
        <translation>两次权重更新之间的轮数。二阶优化器每步收效更大，使用时请调低；如果更新拖慢了训练，请调高。</translation>
    </message>
    <message>
        <source>The number of equal parts into which the span of time is cut. Raise it if the solution changes fast, but keep many points in each.</source>
        <translation>时间范围等分的份数。如果解变化很快，请调高，但每份中要保留足够多的点。</translation>
    </message>
    <message>
        <source>Whenever all weights are above 0.99 the steepness rises tenfold, up to this. Raise it if later times train before the earlier ones are accurate; lower it if they stay held back.</source>
        <translation>每当所有权重都高于 0.99，陡度就增至十倍，最高到此值。如果较早时刻尚不准确就开始训练较晚时刻，请调高；如果较晚时刻一直受到抑制，请调低。</translation>
    </message>
    <message>
        <source>How many points a draw adds, as a share of those that the domain has. Raise it if a shock or a thin layer gains points too slowly.</source>
        <translation>每次抽样添加的点数，以占区域现有点数的比例表示。如果激波或薄层处的点增加得太慢，请调高。</translation>
    </message>
    <message>
        <source>A domain with this many training points gets no more. Lower it if steps grow too slow or memory runs short.</source>
        <translation>区域的训练点达到此数量后不再增加。如果每步变得太慢或内存不足，请调低。</translation>
    </message>
    <message>
        <source>The number of equal parts into which the span of time is cut. Raise it if even one window is too long to learn. The run needs more than (windows - 1) × every epochs to cover them all.</source>
        <translation>时间范围等分的份数。如果连一个窗口都长得难以学会，请调高。运行需要超过 (windows - 1) × every 轮才能覆盖所有窗口。</translation>
    </message>
    <message>
        <source>The epochs between two updates of the weights. The default suits Adam; with Levenberg-Marquardt use 3 to 10. Raise it if the updates slow training down.</source>
        <translation>两次权重更新之间的轮数。默认值适合 Adam；使用 Levenberg-Marquardt 时请取 3 到 10。如果更新拖慢了训练，请调高。</translation>
    </message>
    <message>
        <source>Lowers the weight of any point that is more sensitive than this many times the median, so that a few points at a corner or a pole cannot rule the step. Try 100 if the problem has such places, or a jump.</source>
        <translation>敏感度超过中位数这么多倍的点会被降低权重，使角点或极点处的少数点无法主导该步。如果问题有这类位置或有跳变，可尝试 100。</translation>
    </message>
    <message>
        <source>The epochs between two updates of the weights. Lower it if the weights lag behind training; raise it if the updates slow training down.</source>
        <translation>两次权重更新之间的轮数。如果权重跟不上训练，请调低；如果更新拖慢了训练，请调高。</translation>
    </message>
    <message>
        <source>How much of the old weight an update keeps. Raise it if the weights jump about; lower it if they follow too slowly.</source>
        <translation>每次更新保留旧权重的比例。如果权重来回跳动，请调高；如果权重跟随得太慢，请调低。</translation>
    </message>
    <message>
        <source>Poisson</source>
        <translation>泊松</translation>
    </message>
    <message>
        <source>--from writes a file, so give it to one process; then resume that run with all</source>
        <translation>--from 会写入文件，请只用一个进程运行；然后用全部进程恢复该运行</translation>
    </message>
    <message>
        <source>to start a new run from its weights, give --from %1 in place of --resume</source>
        <translation>若要从其权重开始新的运行，请用 --from %1 代替 --resume</translation>
    </message>
    <message>
        <source>%1 would overwrite %2; choose another file</source>
        <translation>%1 会覆盖 %2；请选择其他文件</translation>
    </message>
    <message>
        <source>its entry &quot;%1&quot; would lie outside the folder</source>
        <translation>其条目 &quot;%1&quot; 会位于文件夹之外</translation>
    </message>
    <message>
        <source>the disk has no room for %1 MB</source>
        <translation>磁盘空间不足 %1 MB</translation>
    </message>
    <message>
        <source>its entry &quot;%1&quot; is damaged</source>
        <translation>其条目 &quot;%1&quot; 已损坏</translation>
    </message>
    <message>
        <source>this build has no MPI; start it without mpirun, or build it with Open MPI</source>
        <translation>此版本不含 MPI；请不用 mpirun 启动，或使用 Open MPI 构建</translation>
    </message>
    <message>
        <source>%1; %2 is used instead</source>
        <translation>%1；改用 %2</translation>
    </message>
    <message>
        <source>the run has format %1, but this Ansatz reads format %2; update Ansatz</source>
        <translation>该运行的格式为 %1，而此 Ansatz 读取格式 %2；请更新 Ansatz</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>找不到该文件</translation>
    </message>
    <message>
        <source>it is no run folder, or is still being trained</source>
        <translation>它不是运行文件夹，或仍在训练中</translation>
    </message>
    <message>
        <source>the run is saved here instead, and can be moved and resumed</source>
        <translation>运行已改存于此，可以移动并恢复</translation>
    </message>
    <message>
        <source>it is damaged: its checksum is wrong</source>
        <translation>它已损坏：校验和不符</translation>
    </message>
    <message>
        <source>it holds no Ansatz project</source>
        <translation>其中没有 Ansatz 项目</translation>
    </message>
    <message>
        <source>it is not empty; choose a new folder</source>
        <translation>它不是空的；请选择新的文件夹</translation>
    </message>
    <message>
        <source>training needs about %1 MB of memory, and there are %2 MB; choose a smaller network, fewer points or another optimiser</source>
        <translation>训练需要约 %1 MB 内存，但只有 %2 MB；请选择更小的网络、更少的点或其他优化器</translation>
    </message>
    <message>
        <source>the checkpoint&apos;s &quot;%1&quot; cannot be %2</source>
        <translation>检查点中的 &quot;%1&quot; 不可能是 %2</translation>
    </message>
</context>
<context>
    <name>examples</name>
    <message>
        <source>A pulse travels twice around a ring without changing its shape. The network is periodic by construction, so no boundary condition is needed.</source>
        <translation>一个脉冲绕圆环传播两周而形状不变。网络在构造上就是周期的，因此不需要边界条件。</translation>
    </message>
    <message>
        <source>A smooth mixture on a ring separates into the phases +1 and −1, with thin walls between them. The network is periodic by construction.</source>
        <translation>圆环上平滑的混合物分离为 +1 和 −1 两相，其间形成薄壁。网络在构造上就是周期的。</translation>
    </message>
    <message>
        <source>Squeezes spectra of 48 channels through a code of four numbers, and restores them. The example &quot;Reused encoder&quot; builds on its export.</source>
        <translation>将 48 通道的光谱压缩为四个数的编码，再将其还原。示例“复用编码器”基于它导出的模型。</translation>
    </message>
    <message>
        <source>Predicts how far a cantilever bends from its length, height, load and material. The table has 1% of noise and a few empty cells. The network and its training are automatic.</source>
        <translation>根据悬臂梁的长度、高度、载荷和材料预测其挠度。表格含 1% 的噪声和少量空单元格。网络及其训练均为自动设置。</translation>
    </message>
    <message>
        <source>The flow along a flat plate reduces to a nonlinear equation of third order across the layer. The slope of f is the velocity, and its curvature at the wall, 0.332, gives the drag.</source>
        <translation>沿平板的流动可化为边界层厚度方向上的三阶非线性方程。f 的斜率是速度，它在壁面处的曲率 0.332 给出阻力。</translation>
    </message>
    <message>
        <source>A sine wave steepens into a shock, which a small viscosity keeps about 0.01 wide. The reference is the Cole–Hopf solution.</source>
        <translation>正弦波逐渐变陡形成激波，微小的黏度使激波宽度保持在 0.01 左右。参考解为 Cole–Hopf 解。</translation>
    </message>
    <message>
        <source>A steel beam of 3 m, clamped at one end, under a load that falls from 12 kN/m to nothing at its free tip. The equation is of fourth order, in SI units.</source>
        <translation>一根 3 m 长、一端固支的钢梁，所受载荷从 12 kN/m 递减到自由端的零。方程为四阶，采用国际单位制。</translation>
    </message>
    <message>
        <source>Steady Navier–Stokes flow at Re = 100, under a lid whose speed falls to zero at the corners. One point fixes the level of the pressure.</source>
        <translation>Re = 100 的稳态 Navier–Stokes 流动，由速度在角点处降为零的顶盖驱动。用一个点固定压力的基准值。</translation>
    </message>
    <message>
        <source>Learns the operator that takes a function, seen at 16 points, to its integral from 0 to x. A branch reads the function, a trunk reads x, and their dot product is the answer.</source>
        <translation>学习一个算子，它将在 16 个点上观测的函数映射为该函数从 0 到 x 的积分。分支网络读取函数，主干网络读取 x，二者的点积即为结果。</translation>
    </message>
    <message>
        <source>The SIR model of a town of 100,000 over 100 days. Each case infects three others at first, and the wave ends before everyone has been ill.</source>
        <translation>一座 10 万人的城镇在 100 天内的 SIR 模型。起初每个病例传染三人，疫情在所有人都患病之前就已结束。</translation>
    </message>
    <message>
        <source>A network for an analog chip: signals and weights have four bits, and noise moves them between levels. It trains with its noise. It needs Debian&apos;s package dataset-fashion-mnist.</source>
        <translation>用于模拟芯片的网络：信号和权重均为四位，噪声会使它们在量化级之间跳动。训练时即带有这种噪声。需要 Debian 软件包 dataset-fashion-mnist。</translation>
    </message>
    <message>
        <source>Sorts pictures of clothes with two convolutions. It needs Debian&apos;s package dataset-fashion-mnist.</source>
        <translation>用两个卷积对服装图片分类。需要 Debian 软件包 dataset-fashion-mnist。</translation>
    </message>
    <message>
        <source>Sorts pictures of clothes with two dense layers. It needs Debian&apos;s package dataset-fashion-mnist.</source>
        <translation>用两个全连接层对服装图片分类。需要 Debian 软件包 dataset-fashion-mnist。</translation>
    </message>
    <message>
        <source>Trains without backpropagation. In the backward graph, the error reaches each hidden layer through a fixed random matrix of its own.</source>
        <translation>不用反向传播进行训练。在反向图中，误差经由各隐藏层自己的固定随机矩阵到达该层。</translation>
    </message>
    <message>
        <source>A population that diffuses and grows logistically (the Fisher–KPP equation) invades empty land as a front of constant shape, at the speed 5/√6.</source>
        <translation>一个既扩散又按 Logistic 规律增长的种群（Fisher–KPP 方程）以形状不变的波前侵入空地，速度为 5/√6。</translation>
    </message>
    <message>
        <source>The heat equation in three dimensions and time. Only the flux is given on the surface, as a Neumann condition.</source>
        <translation>三维空间加时间的热方程。表面上只给定通量，即 Neumann 条件。</translation>
    </message>
    <message>
        <source>Steady heat flows from a warm band around a cylinder to its cold ends. The reference is a Bessel function of the radius times a sine of the height.</source>
        <translation>热量从环绕圆柱的温热带稳态地流向其冰冷的两端。参考解是半径的贝塞尔函数与高度的正弦函数之积。</translation>
    </message>
    <message>
        <source>Two warm patches merge and fade in a plate that is cold at both ends and insulated along its sides.</source>
        <translation>在两端冰冷、侧边绝热的平板中，两块温热区域逐渐融合并消退。</translation>
    </message>
    <message>
        <source>A rod with cold ends starts with a broad and a fine ripple of temperature. The fine one, four times shorter, fades sixteen times faster.</source>
        <translation>一根两端冰冷的杆，初始温度含一粗一细两种波纹。细波纹的波长是粗波纹的四分之一，衰减速度则是其十六倍。</translation>
    </message>
    <message>
        <source>Helmholtz&apos;s equation for a standing wave between hard walls. One end is driven in the first cross mode, and the other is open.</source>
        <translation>刚性壁之间驻波的亥姆霍兹方程。一端以第一阶横向模态激励，另一端开口。</translation>
    </message>
    <message>
        <source>Heat crosses a disk whose core conducts ten times better. The temperature has a kink, so each material has its own field, and an interface joins their values and fluxes. The error is measured in the shell.</source>
        <translation>热量穿过一个圆盘，其芯部的导热能力是外层的十倍。温度存在折点，因此每种材料各有一个场，由界面衔接二者的值和通量。误差在外层中衡量。</translation>
    </message>
    <message>
        <source>The speed a and viscosity nu of Burgers&apos; equation, from probes with 1% noise and no initial or boundary condition. Constants named true_… serve only to measure the error.</source>
        <translation>根据含 1% 噪声的探针数据求 Burgers 方程的速度 a 和黏度 nu，没有初始条件和边界条件。名为 true_… 的常量仅用于衡量误差。</translation>
    </message>
    <message>
        <source>The conductivity k(x) of a graded rod is a second field that depends on x alone. It is found from 200 temperatures, taken while the rod cools.</source>
        <translation>梯度材料杆的热导率 k(x) 是仅依赖于 x 的第二个场。它由杆冷却过程中测得的 200 个温度求出。</translation>
    </message>
    <message>
        <source>From 200 measured velocities in a wake, the Navier–Stokes equations give the viscosity and the whole field of pressure, which was never measured. There are no boundary conditions.</source>
        <translation>根据尾流中测得的 200 个速度，由 Navier–Stokes 方程求出黏度以及从未测量过的整个压力场。没有边界条件。</translation>
    </message>
    <message>
        <source>Sixty positions of a mass of 2 kg, with 0.5 mm of noise, reveal its stiffness k and friction c. The initial state is not given. Constants named true_… serve only to measure the error.</source>
        <translation>由一个 2 kg 质量块的 60 个位置（含 0.5 mm 噪声）求出刚度 k 和摩擦系数 c。未给定初始状态。名为 true_… 的常量仅用于衡量误差。</translation>
    </message>
    <message>
        <source>In the Korteweg–de Vries equation a tall soliton overtakes a low one. Both come out unchanged but for a shift. The equation is of third order, so one end has two conditions.</source>
        <translation>在 Korteweg–de Vries 方程中，高孤子追上并超过矮孤子。之后二者除位置偏移外均保持不变。方程为三阶，因此有一端需要两个条件。</translation>
    </message>
    <message>
        <source>Plane stress in a quarter of an aluminium sheet, pulled with 50 MPa. The stress triples at the edge of the hole. The outer edges move as in Kirsch&apos;s infinite sheet. Units are SI.</source>
        <translation>受 50 MPa 拉伸的铝板的四分之一，按平面应力处理。孔边应力增至三倍。外边缘的位移与 Kirsch 无限大板一致。采用国际单位制。</translation>
    </message>
    <message>
        <source>The steady wake behind a row of bars at Re = 40, one of the few exact solutions of the Navier–Stokes equations.</source>
        <translation>Re = 40 时一排栅条后方的稳态尾流，是 Navier–Stokes 方程为数不多的精确解之一。</translation>
    </message>
    <message>
        <source>Laplace&apos;s equation on an L. The gradient is infinite at the inner corner, which limits the accuracy of any smooth approximation.</source>
        <translation>L 形区域上的拉普拉斯方程。内角处梯度为无穷大，限制了任何光滑近似的精度。</translation>
    </message>
    <message>
        <source>Three modes of convection pass from one wing of the chaotic attractor to the other. Errors grow exponentially with time, so the span is short.</source>
        <translation>三个对流模态从混沌吸引子的一翼转到另一翼。误差随时间呈指数增长，因此时间范围较短。</translation>
    </message>
    <message>
        <source>The wave equation on a rectangular drumhead, released from rest in two modes whose frequencies have no common period.</source>
        <translation>矩形鼓膜上的波动方程，以两个没有公共周期的模态从静止释放。</translation>
    </message>
    <message>
        <source>A mass on a spring with friction, released from rest. An ordinary differential equation has time and no space.</source>
        <translation>带摩擦的弹簧上的质量块，从静止释放。常微分方程只有时间，没有空间。</translation>
    </message>
    <message>
        <source>Womersley flow between two plates under an oscillating pressure, as the parts u in phase and v out of phase. As the Womersley number W rises, the parabola gives way to a plug with thin layers.</source>
        <translation>振荡压力下两平板间的 Womersley 流动，分为同相分量 u 和异相分量 v。随着 Womersley 数 W 增大，抛物线剖面变为带薄边界层的柱塞状剖面。</translation>
    </message>
    <message>
        <source>Flow pushes heat against a warm outlet. One model covers Péclet numbers from 1 to 50, from an almost straight profile to a thin layer.</source>
        <translation>流动将热量推向温热的出口。一个模型覆盖 1 到 50 的 Péclet 数，从近乎直线的剖面到薄边界层。</translation>
    </message>
    <message>
        <source>The damping ratio is a further input, so one model holds every motion from long ringing to almost no overshoot.</source>
        <translation>阻尼比作为附加输入，因此一个模型就涵盖了从长时间振荡到几乎没有过冲的各种运动。</translation>
    </message>
    <message>
        <source>A pendulum of 1 m, released at 150°, lingers near the top. Its period is 3.5 s, where the small-angle formula gives 2.0 s.</source>
        <translation>1 m 长的单摆从 150° 释放，会在顶端附近逗留。其周期为 3.5 s，而小角度公式给出的是 2.0 s。</translation>
    </message>
    <message>
        <source>Kirchhoff&apos;s biharmonic equation for a simply supported steel plate, 10 mm thick, under a pressure that peaks at 5 kPa. Units are SI.</source>
        <translation>10 mm 厚简支钢板的 Kirchhoff 双调和方程，所受压力峰值为 5 kPa。采用国际单位制。</translation>
    </message>
    <message>
        <source>Steady heat flows from a hot rim to four cold holes. The shape is a box less four balls, and the conditions pick its parts by name.</source>
        <translation>热量从高温外缘稳态地流向四个低温孔。形状为一个长方体减去四个球，各条件按名称选取其各部分。</translation>
    </message>
    <message>
        <source>A source in the unit square, with u = 0 on its walls: the simplest problem with a boundary.</source>
        <translation>单位正方形内有一个源，边界上 u = 0：最简单的带边界问题。</translation>
    </message>
    <message>
        <source>The potential in a grounded disk, whose charge changes sign six times around the centre.</source>
        <translation>接地圆盘内的电势，其电荷绕中心一周变号六次。</translation>
    </message>
    <message>
        <source>Poisson&apos;s equation in a cube with a spherical cavity. A conducting sphere sits in a Gaussian cloud of charge, and bends a uniform field around itself.</source>
        <translation>带球形空腔的立方体中的泊松方程。导体球位于高斯电荷云中，使周围的均匀场发生弯曲。</translation>
    </message>
    <message>
        <source>The Lotka–Volterra equations for hares and lynxes, in thousands, over 20 years. Each peak of the prey is followed by one of the predator.</source>
        <translation>野兔与猞猁（以千只计）在 20 年间的 Lotka–Volterra 方程。猎物的每个高峰之后都跟着捕食者的一个高峰。</translation>
    </message>
    <message>
        <source>Plane strain in a quarter of a thick steel pipe, with 100 MPa inside. Units are SI: a modulus of 210 GPa meets displacements of some 40 µm.</source>
        <translation>内压为 100 MPa 的厚壁钢管的四分之一，按平面应变处理。采用国际单位制：模量高达 210 GPa，而位移仅约 40 µm。</translation>
    </message>
    <message>
        <source>An eigenvalue problem: the energy E is an unknown, −2 in this Pöschl–Teller well. The integral of ψ|ψ| rules out ψ = 0, and picks the positive state.</source>
        <translation>特征值问题：能量 E 是未知量，在此 Pöschl–Teller 势阱中为 −2。ψ|ψ| 的积分排除了 ψ = 0，并选出取正值的态。</translation>
    </message>
    <message>
        <source>Reads 16 samples of a fading oscillation one at a time, and gives its frequency. The state goes round through a delay node, and every round has the same weights.</source>
        <translation>逐个读取衰减振荡的 16 个采样值，并给出其频率。状态经延迟节点循环传递，每次迭代的权重都相同。</translation>
    </message>
    <message>
        <source>Finds the position of a peak from 100 labelled spectra. The encoder of the example &quot;Autoencoder of spectra&quot; is frozen, and only a small head trains.</source>
        <translation>根据 100 条带标签的光谱找出峰的位置。示例“光谱自编码器”的编码器被冻结，只训练一个很小的输出头。</translation>
    </message>
    <message>
        <source>Schrödinger&apos;s equation for ψ = u + iv, as two real fields. A displaced ground state swings across a harmonic trap like a classical particle.</source>
        <translation>ψ = u + iv 的薛定谔方程，以两个实数场表示。偏离平衡位置的基态像经典粒子一样在谐振子势阱中来回摆动。</translation>
    </message>
    <message>
        <source>A rod, heated at one end, loses heat to the air only beyond its sleeve. The coefficient of the loss jumps there, and is written with if().</source>
        <translation>一端受热的杆只在套管以外向空气散热。散热系数在该处跳变，用 if() 表示。</translation>
    </message>
    <message>
        <source>Tells which of three arms a point belongs to. The target is a column of text, so the problem is one of classification.</source>
        <translation>判断一个点属于三条旋臂中的哪一条。目标是文本列，因此这是分类问题。</translation>
    </message>
    <message>
        <source>Creeping flow in a channel whose upper wall slides to and fro along its length. Conditions with opposite() join the two ends, and a mean fixes the level of the pressure.</source>
        <translation>上壁沿长度方向来回滑动的通道中的蠕动流。用含 opposite() 的条件衔接两端，并用均值固定压力的基准值。</translation>
    </message>
    <message>
        <source>The wave equation for a string held at both ends, released from rest in its first two modes. It needs two initial conditions.</source>
        <translation>两端固定的弦的波动方程，以前两阶模态从静止释放。它需要两个初始条件。</translation>
    </message>
    <message>
        <source>Unsteady Navier–Stokes flow, periodic in both directions: four vortices slow down by viscosity. One point fixes the level of the pressure at every time.</source>
        <translation>在两个方向上均为周期的非稳态 Navier–Stokes 流动：四个涡因黏性而减速。用一个点固定每个时刻的压力基准值。</translation>
    </message>
    <message>
        <source>Finds the tags of generated documents from their counts of words, with one linear classifier for each of 300 tags. Most tags are rare.</source>
        <translation>根据词频找出所生成文档的标签，300 个标签各有一个线性分类器。大多数标签都很稀有。</translation>
    </message>
    <message>
        <source>Prandtl&apos;s stress function on the section of a steel shaft, in SI units. The twist per metre is an unknown, and an integral ties it to the torque of 1 kN·m.</source>
        <translation>钢轴截面上的普朗特应力函数，采用国际单位制。每米扭转角是未知量，通过一个积分与 1 kN·m 的扭矩相联系。</translation>
    </message>
    <message>
        <source>Friction that feeds small swings and damps large ones drives every start to one limit cycle, of slow creeps and fast jumps.</source>
        <translation>助长小幅摆动、抑制大幅摆动的摩擦使任何初始状态都趋向同一个极限环，其中缓慢爬行与快速跳跃交替出现。</translation>
    </message>
    <message>
        <source>A simply supported steel beam of 4 m rings for 50 ms, in SI units. Unlike a string&apos;s, its second mode is four times as fast as its first.</source>
        <translation>一根 4 m 长的简支钢梁振动 50 ms，采用国际单位制。与弦不同，其第二阶模态的频率是第一阶的四倍。</translation>
    </message>
    <message>
        <source>A weld, 600 K above the room, spreads its heat along an insulated steel bar. Units are millimetres, seconds and kelvins; nothing is scaled by hand.</source>
        <translation>一处比室温高 600 K 的焊缝沿绝热钢杆传热。单位为毫米、秒和开尔文；未做任何手动缩放。</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A workbench for training models without code.</source>
        <translation>无需编写代码即可训练模型的工作台。</translation>
    </message>
    <message>
        <source>The project to open.</source>
        <translation>要打开的项目。</translation>
    </message>
</context>
</TS>
