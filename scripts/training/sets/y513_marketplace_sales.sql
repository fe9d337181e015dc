-- today: 2024-10-04
-- weight: 3
CREATE TABLE sale_report AS SELECT '405-'||(7100000+i*37) AS "Order ID", (date '2023-01-01'+num(i,'921s0',0,date '2024-09-30'-date '2023-01-01')::int) AS "Date", pick(i,'921s1',['Delivered','Delivered','Delivered','Delivered','Cancelled','Returned']) AS "Status", pick(i,'921s2',['Marketplace','Merchant']) AS "Fulfilment", pick(i,'921s3',['Standard','Expedited']) AS "ship-service-level", pick(i,'921s4',['Kurta','Top','Dress','Saree','Blouse']) AS "Category", pick(i,'921s5',['M','L','XL','S','XS']) AS "Size", num(i,'921s6',1,3) AS "Qty", num(i,'921s7',30,150)*10-1 AS "Unit Price", "Qty"*"Unit Price" AS "Amount", 'INR' AS "currency", pick(i,'921s8',['MAHARASHTRA','KARNATAKA','DELHI','KERALA','GUJARAT','PUNJAB','ASSAM']) AS "ship-state", pick(i,'921s9',[NULL,NULL,'FREESHIP','FEST10']) AS "promotion-id", rnd(i,'921s10')<.1 AS "B2B" FROM range(2400) t(i)  ORDER BY i;
--? Sales last month
SELECT sum("Amount") FROM sale_report WHERE (year("Date")=2024 and month("Date")=9)
SELECT sum("Amount") FROM sale_report WHERE (year("Date")=2024 and month("Date")=9) and ("Status"<>'Cancelled')
SELECT sum("Amount") FROM sale_report WHERE (year("Date")=2024 and month("Date")=9) and ("Status"='Delivered')
--? Sales last month >> and by category?
SELECT sum("Amount") FROM sale_report WHERE (year("Date")=2024 and month("Date")=9) GROUP BY "Category"
SELECT sum("Amount") FROM sale_report WHERE (year("Date")=2024 and month("Date")=9) and ("Status"<>'Cancelled') GROUP BY "Category"
SELECT sum("Amount") FROM sale_report WHERE (year("Date")=2024 and month("Date")=9) and ("Status"='Delivered') GROUP BY "Category"
--? How many orders this year?
SELECT count(*) FROM sale_report WHERE year("Date")=2024
SELECT count(*) FROM sale_report WHERE year("Date")=2024 and ("Status"<>'Cancelled')
--? How many orders this year? >> only the expedited ones
SELECT count(*) FROM sale_report WHERE year("Date")=2024 and "ship-service-level"='Expedited'
SELECT count(*) FROM sale_report WHERE year("Date")=2024 and "ship-service-level"='Expedited' and ("Status"<>'Cancelled')
--? average order value
SELECT avg("Amount") FROM sale_report
SELECT avg("Amount") FROM sale_report WHERE ("Status"<>'Cancelled')
SELECT avg("Amount") FROM sale_report WHERE ("Status"='Delivered')
--? Units sold by size
SELECT sum("Qty") FROM sale_report GROUP BY "Size"
SELECT sum("Qty") FROM sale_report WHERE ("Status"<>'Cancelled') GROUP BY "Size"
SELECT sum("Qty") FROM sale_report WHERE ("Status"='Delivered') GROUP BY "Size"
--? How many orders were cancelled in August?
SELECT count(*) FROM sale_report WHERE (year("Date")=2024 and month("Date")=8) and not ("Status"<>'Cancelled')
--? saree sales in Kerala
SELECT sum("Amount") FROM sale_report WHERE "Category"='Saree' and "ship-state"='KERALA'
SELECT sum("Amount") FROM sale_report WHERE "Category"='Saree' and "ship-state"='KERALA' and ("Status"<>'Cancelled')
SELECT sum("Amount") FROM sale_report WHERE "Category"='Saree' and "ship-state"='KERALA' and ("Status"='Delivered')
--? Orders by status
SELECT count(*) FROM sale_report GROUP BY "Status"
--? B2B revenue 2023
SELECT sum("Amount") FROM sale_report WHERE "B2B" and year("Date")=2023
SELECT sum("Amount") FROM sale_report WHERE "B2B" and year("Date")=2023 and ("Status"<>'Cancelled')
SELECT sum("Amount") FROM sale_report WHERE "B2B" and year("Date")=2023 and ("Status"='Delivered')
--? How many orders used FEST10?
SELECT count(*) FROM sale_report WHERE "promotion-id"='FEST10'
SELECT count(*) FROM sale_report WHERE "promotion-id"='FEST10' and ("Status"<>'Cancelled')
--? Average price of a dress
SELECT avg("Unit Price") FROM sale_report WHERE "Category"='Dress'
SELECT sum("Amount")/sum("Qty") FROM sale_report WHERE "Category"='Dress'
--? value of returns this year
SELECT sum("Amount") FROM sale_report WHERE year("Date")=2024 and "Status"='Returned'
--? How many parcels got sent back?
SELECT count(*) FROM sale_report WHERE "Status"='Returned'
--? Where do we make the most money?
/*first*/ SELECT "ship-state" FROM sale_report GROUP BY "ship-state" ORDER BY sum("Amount") DESC NULLS LAST
--? What's our cancellation rate?
/*among*/ SELECT (SELECT count(*) FROM sale_report WHERE (not ("Status"<>'Cancelled')))/(SELECT count(*) FROM sale_report)
--? Return rate by category
SELECT avg(("Status"='Returned')::int) FROM sale_report GROUP BY "Category"
SELECT avg(("Status"='Returned')::int) FROM sale_report WHERE ("Status"<>'Cancelled') GROUP BY "Category"
--? What share of sales is kurtas?
/*among*/ SELECT (SELECT sum("Amount") FROM sale_report WHERE ("Category"='Kurta'))/(SELECT sum("Amount") FROM sale_report)
/*among*/ SELECT (SELECT sum("Amount") FROM sale_report WHERE ("Category"='Kurta') and (("Status"<>'Cancelled')))/(SELECT sum("Amount") FROM sale_report WHERE ("Status"<>'Cancelled'))
/*among*/ SELECT (SELECT sum("Amount") FROM sale_report WHERE ("Category"='Kurta') and (("Status"='Delivered')))/(SELECT sum("Amount") FROM sale_report WHERE ("Status"='Delivered'))
--? percent of orders with a promotion
/*among*/ SELECT (SELECT count(*) FROM sale_report WHERE ("promotion-id" is not null))/(SELECT count(*) FROM sale_report)
--? Monthly sales this year
SELECT sum("Amount") FROM sale_report WHERE year("Date")=2024 GROUP BY date_trunc('month',"Date")
SELECT sum("Amount") FROM sale_report WHERE year("Date")=2024 and ("Status"<>'Cancelled') GROUP BY date_trunc('month',"Date")
SELECT sum("Amount") FROM sale_report WHERE year("Date")=2024 and ("Status"='Delivered') GROUP BY date_trunc('month',"Date")
--? Sales growth from Q2 to Q3
/*among*/ SELECT (SELECT sum("Amount") FROM sale_report WHERE (year("Date")=2024 and quarter("Date")=3)), (SELECT sum("Amount") FROM sale_report WHERE (year("Date")=2024 and quarter("Date")=2))
/*among*/ SELECT (SELECT sum("Amount") FROM sale_report WHERE (year("Date")=2024 and quarter("Date")=3))-(SELECT sum("Amount") FROM sale_report WHERE (year("Date")=2024 and quarter("Date")=2))
/*among*/ SELECT (SELECT sum("Amount") FROM sale_report WHERE (year("Date")=2024 and quarter("Date")=3))/(SELECT sum("Amount") FROM sale_report WHERE (year("Date")=2024 and quarter("Date")=2))-1
/*among*/ SELECT (SELECT sum("Amount") FROM sale_report WHERE (year("Date")=2024 and quarter("Date")=3) and ("Status"<>'Cancelled')), (SELECT sum("Amount") FROM sale_report WHERE (year("Date")=2024 and quarter("Date")=2) and ("Status"<>'Cancelled'))
/*among*/ SELECT (SELECT sum("Amount") FROM sale_report WHERE (year("Date")=2024 and quarter("Date")=3) and ("Status"<>'Cancelled'))-(SELECT sum("Amount") FROM sale_report WHERE (year("Date")=2024 and quarter("Date")=2) and ("Status"<>'Cancelled'))
/*among*/ SELECT (SELECT sum("Amount") FROM sale_report WHERE (year("Date")=2024 and quarter("Date")=3) and ("Status"<>'Cancelled'))/(SELECT sum("Amount") FROM sale_report WHERE (year("Date")=2024 and quarter("Date")=2) and ("Status"<>'Cancelled'))-1
/*among*/ SELECT (SELECT sum("Amount") FROM sale_report WHERE (year("Date")=2024 and quarter("Date")=3) and ("Status"='Delivered')), (SELECT sum("Amount") FROM sale_report WHERE (year("Date")=2024 and quarter("Date")=2) and ("Status"='Delivered'))
/*among*/ SELECT (SELECT sum("Amount") FROM sale_report WHERE (year("Date")=2024 and quarter("Date")=3) and ("Status"='Delivered'))-(SELECT sum("Amount") FROM sale_report WHERE (year("Date")=2024 and quarter("Date")=2) and ("Status"='Delivered'))
/*among*/ SELECT (SELECT sum("Amount") FROM sale_report WHERE (year("Date")=2024 and quarter("Date")=3) and ("Status"='Delivered'))/(SELECT sum("Amount") FROM sale_report WHERE (year("Date")=2024 and quarter("Date")=2) and ("Status"='Delivered'))-1
--? merchant vs marketplace orders
/*among*/ SELECT (SELECT count(*) FROM sale_report WHERE "Fulfilment"='Merchant'), (SELECT count(*) FROM sale_report WHERE "Fulfilment"='Marketplace')
/*among*/ SELECT (SELECT count(*) FROM sale_report WHERE "Fulfilment"='Merchant')-(SELECT count(*) FROM sale_report WHERE "Fulfilment"='Marketplace')
--? Did we get more orders in September than August?
/*among*/ SELECT (SELECT count(*) FROM sale_report WHERE (year("Date")=2024 and month("Date")=9)), (SELECT count(*) FROM sale_report WHERE (year("Date")=2024 and month("Date")=8))
/*among*/ SELECT (SELECT count(*) FROM sale_report WHERE (year("Date")=2024 and month("Date")=9))-(SELECT count(*) FROM sale_report WHERE (year("Date")=2024 and month("Date")=8))
--? Top 3 states by sales
SELECT "ship-state" FROM sale_report GROUP BY "ship-state" ORDER BY sum("Amount") DESC NULLS LAST LIMIT 3
SELECT "ship-state" FROM sale_report WHERE ("Status"<>'Cancelled') GROUP BY "ship-state" ORDER BY sum("Amount") DESC NULLS LAST LIMIT 3
--? Top 3 states by sales >> by average order value instead
SELECT "ship-state" FROM sale_report GROUP BY "ship-state" ORDER BY avg("Amount") DESC NULLS LAST LIMIT 3
SELECT "ship-state" FROM sale_report WHERE ("Status"<>'Cancelled') GROUP BY "ship-state" ORDER BY avg("Amount") DESC NULLS LAST LIMIT 3
--? Which size sells least?
/*first*/ SELECT "Size" FROM sale_report GROUP BY "Size" ORDER BY sum("Qty") ASC NULLS LAST
/*first*/ SELECT "Size" FROM sale_report GROUP BY "Size" ORDER BY sum("Amount") ASC NULLS LAST
--? Which category has the most returns?
/*first*/ SELECT "Category" FROM sale_report WHERE "Status"='Returned' GROUP BY "Category" ORDER BY count(*) DESC NULLS LAST
--? best selling category last month
/*first*/ SELECT "Category" FROM sale_report WHERE (year("Date")=2024 and month("Date")=9) GROUP BY "Category" ORDER BY sum("Amount") DESC NULLS LAST
/*first*/ SELECT "Category" FROM sale_report WHERE (year("Date")=2024 and month("Date")=9) and ("Status"<>'Cancelled') GROUP BY "Category" ORDER BY sum("Amount") DESC NULLS LAST
/*first*/ SELECT "Category" FROM sale_report WHERE (year("Date")=2024 and month("Date")=9) GROUP BY "Category" ORDER BY sum("Qty") DESC NULLS LAST
/*first*/ SELECT "Category" FROM sale_report WHERE (year("Date")=2024 and month("Date")=9) and ("Status"<>'Cancelled') GROUP BY "Category" ORDER BY sum("Qty") DESC NULLS LAST
--? What's our profit on sarees?
--? average delivery time by state
