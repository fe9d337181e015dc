version: 1
sources:
  customers:
    description: One row per customer.
    synonyms: [clients, buyers, 客户, 顾客]
    fields:
      name: {synonyms: [客户名称, 姓名]}
      region: {synonyms: [area, 地区, 区域]}
      segment: {synonyms: [客户类型, 细分]}
      signup_date: {synonyms: [注册日期]}
  products:
    description: One row per product.
    synonyms: [items, 产品, 商品]
    fields:
      name: {synonyms: [产品名称]}
      category: {synonyms: [品类, 类别, 分类, 类目]}
      price: {description: The list price., synonyms: [list price, 价格]}
  orders:
    description: One row per order, of one product.
    synonyms: [purchases, 订单]
    date_field: order_date
    fields:
      order_date: {synonyms: [下单日期, 日期]}
      quantity: {synonyms: [units, 数量, 销量, 销售数量]}
      unit_price: {description: "The price paid for one unit, after any discount.", synonyms: [单价]}
      status: {synonyms: [状态]}
      channel: {synonyms: [渠道, 销售渠道]}
metrics:
  revenue:
    source: orders
    expression: sum(quantity * unit_price)
    filter: status = 'completed'
    synonyms: [sales, turnover, 营收, 收入, 销售额, 营业额, 销售收入, 消费, 消费金额, 销售金额]
  order_count:
    source: orders
    expression: count(*)
    description: Orders of every status.
    synonyms: [订单数]
  average_order_value:
    source: orders
    expression: avg(quantity * unit_price)
    filter: status = 'completed'
    synonyms: [AOV, 客单价, 平均订单金额, 平均订单价值]
