-- today: 2025-02-12
-- offers: false
CREATE TABLE _r AS SELECT i, num(i,'p',1,9) AS p, DATE '2023-11-01'+num(i,'d',0,420)::INT AS d, pick(i,'o',['Refunded','Refunded','Exchanged','Store Credit','Rejected','Pending']) AS o FROM range(1,1101) t(i);
CREATE TABLE returns AS SELECT 'RMA-'||(2000+i) AS "RMA #", d AS "Purchase Date", d+num(i,'r',2,36)::INT AS "Return Date", CASE WHEN o<>'Pending' THEN "Return Date"+num(i,'c',0,10)::INT END AS "Closed Date",
  ['Trail Runner','Chelsea Boot','Canvas Sneaker','Rain Shell','Down Parka','Slim Jeans','Cargo Pants','Merino Sweater','Oxford Shirt'][p] AS "Product", ['Footwear','Footwear','Footwear','Outerwear','Outerwear','Bottoms','Bottoms','Tops','Tops'][p] AS "Category",
  pick(i,'b',['Northpeak','Alder & Co','Vela','Kinfolk Supply']) AS "Brand", pick(i,'ch',['Online','In Store','App']) AS "Bought Via", pick(i,'re',['Too small','Changed mind','Too large','Defective','Not as described','Wrong item sent','Arrived late']) AS "Reason", o AS "Outcome",
  round([110,160,65,140,260,80,70,95,55][p]*(0.7+rnd(i,'v')*0.3),2) AS "Item Value ($)", CASE WHEN o='Refunded' AND rnd(i,'f')<0.25 THEN 7.5 ELSE 0 END AS "Restocking Fee ($)", CASE WHEN o='Refunded' THEN "Item Value ($)"-"Restocking Fee ($)" ELSE 0 END AS "Refund ($)",
  CASE WHEN "Bought Via"<>'In Store' THEN round(4+rnd(i,'s')*8,2) END AS "Return Postage ($)", CASE WHEN rnd(i,'rs')<0.75 AND "Reason"<>'Defective' THEN 'Yes' ELSE 'No' END AS "Resellable?", pick(i,'a',['Nadia','Owen','Bea','Raj','Colin']) AS "Handled By" FROM _r;
--? how many returns did we get in january
SELECT count(*) FROM returns WHERE strftime("Return Date",'%Y-%m')='2025-01'
--? total refunded by brand
SELECT sum("Refund ($)") FROM returns GROUP BY "Brand"
--? average value of a returned footwear item
SELECT avg("Item Value ($)") FROM returns WHERE "Category"='Footwear'
--? what happened with RMA-2518
SELECT "Outcome" FROM returns WHERE "RMA #"='RMA-2518'
--? restocking fees collected in 2024
SELECT sum("Restocking Fee ($)") FROM returns WHERE year("Return Date")=2024
SELECT sum("Restocking Fee ($)") FROM returns WHERE year("Closed Date")=2024
--? count of Vela returns over $100
SELECT count(*) FROM returns WHERE "Brand"='Vela' AND "Item Value ($)">100
--? returns per channel
SELECT count(*) FROM returns GROUP BY "Bought Via"
--? how many has Raj rejected
SELECT count(*) FROM returns WHERE "Handled By"='Raj' AND "Outcome"='Rejected'
--? why are people sending stuff back
SELECT count(*) FROM returns GROUP BY "Reason"
--? how many are still open
SELECT count(*) FROM returns WHERE "Outcome"='Pending'
--? how many came back because they didn't fit
SELECT count(*) FROM returns WHERE "Reason" IN ('Too small','Too large')
--? how long do customers keep things before returning them
SELECT avg("Return Date"-"Purchase Date") FROM returns
--? value of the stock we cant sell again
SELECT sum("Item Value ($)") FROM returns WHERE "Resellable?"='No'
--? what has return shipping cost us altogether
SELECT sum("Return Postage ($)") FROM returns
--? what proportion of returns are faulty
/*among*/ SELECT avg(("Reason"='Defective')::INT) FROM returns
--? rejection rate for each agent
SELECT avg(("Outcome"='Rejected')::INT) FROM returns GROUP BY "Handled By"
--? percent returned more than 30 days after purchase
/*among*/ SELECT avg(("Return Date"-"Purchase Date">30)::INT) FROM returns
--? outerwear's share of refund dollars
/*among*/ SELECT sum("Refund ($)") FILTER ("Category"='Outerwear')/sum("Refund ($)") FROM returns
--? exchanges vs store credit, how many of each
/*among*/ SELECT count(*) FROM returns WHERE "Outcome" IN ('Exchanged','Store Credit') GROUP BY "Outcome"
--? Is Nadia quicker than Owen at closing returns?
/*among*/ SELECT avg("Closed Date"-"Return Date") FROM returns WHERE "Handled By" IN ('Nadia','Owen') GROUP BY "Handled By"
--? number of returns Q4 2024 against Q3
/*among*/ SELECT count(*) FROM returns WHERE "Return Date" BETWEEN '2024-07-01' AND '2024-12-31' GROUP BY quarter("Return Date")
--? most returned product
/*first*/ SELECT "Product" FROM returns GROUP BY 1 ORDER BY count(*) DESC
--? 3 products costing us the most in refunds
SELECT "Product" FROM returns GROUP BY 1 ORDER BY sum("Refund ($)") DESC LIMIT 3
--? main reason for jeans returns
/*first*/ SELECT "Reason" FROM returns WHERE "Product"='Slim Jeans' GROUP BY 1 ORDER BY count(*) DESC
--? returns per month during 2024
SELECT count(*) FROM returns WHERE year("Return Date")=2024 GROUP BY month("Return Date")
--? how many defective returns >> which brand has most of them
/*first*/ SELECT "Brand" FROM returns WHERE "Reason"='Defective' GROUP BY 1 ORDER BY count(*) DESC
--? total refunds for online purchases >> same for the app
SELECT sum("Refund ($)") FROM returns WHERE "Bought Via"='App'
--? returns by category >> leave out the rejected ones
SELECT count(*) FROM returns WHERE "Outcome"<>'Rejected' GROUP BY "Category"
--? what percent of everything we sell gets returned
--? which customers return the most
