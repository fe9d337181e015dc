-- today: 2024-09-03
-- weight: 3
-- offers: false
CREATE TABLE shipments AS SELECT 'S'||i ShipmentRef,DATE '2023-01-01'+num(i,'d',0,608)::INT ShipDate,pick(i,'s',['Barb Finn','Ches Bond','Gigi Boll','Husein Ali','Oby Sorel']) SalesPerson,pick(i,'g',['UK','India','Canada','Australia','USA']) Geo,pick(i,'p',['Dark Bars','Mint Bites','Almond Bars','Orange Bites','Drinking Cocoa']) Product,pick(i,'c',['Supermarket','Distributor','Gift Shop']) CustSegment,pick(i,'m',['Sea','Air','Road']) ShipMode,num(i,'b',20,500) Boxes,num(i,'u',12,22) PricePerBox,Boxes*PricePerBox Amount,Boxes*num(i,'k',6,11) COGS,Amount-COGS GrossProfit,num(i,'t',2,30) TransitDays,pick(i,'o',['On Time','On Time','On Time','Delayed']) DeliveryStatus,greatest(0,num(i,'x',-20,6)) DamagedBoxes FROM range(1600) t(i);
--? Sales last month
SELECT sum(Amount) FROM shipments WHERE ShipDate>='2024-08-01'
--? boxes by country
SELECT sum(Boxes) FROM shipments GROUP BY Geo
--? Profit on mint bites this year
SELECT sum(GrossProfit) FROM shipments WHERE Product='Mint Bites' AND year(ShipDate)=2024
--? how many shipments went by air
SELECT count(*) FROM shipments WHERE ShipMode='Air'
--? average box price by product
SELECT avg(PricePerBox) FROM shipments GROUP BY Product
SELECT sum(Amount)/sum(Boxes) FROM shipments GROUP BY Product
--? What did Gigi sell in 2023?
SELECT sum(Amount) FROM shipments WHERE SalesPerson='Gigi Boll' AND year(ShipDate)=2023
--? revenue by customer type
SELECT sum(Amount) FROM shipments GROUP BY CustSegment
--? delayed shipments to India
SELECT count(*) FROM shipments WHERE Geo='India' AND DeliveryStatus='Delayed'
--? What's our turnover in Britain?
SELECT sum(Amount) FROM shipments WHERE Geo='UK'
--? how many cartons arrived broken?
SELECT sum(DamagedBoxes) FROM shipments
--? How long do orders take to arrive?
SELECT avg(TransitDays) FROM shipments
--? Who's our star rep?
/*first*/ SELECT SalesPerson FROM shipments GROUP BY 1 ORDER BY sum(Amount) DESC
--? margin percent by product
SELECT sum(GrossProfit)/sum(Amount) FROM shipments GROUP BY Product
--? On-time rate
/*among*/ SELECT avg((DeliveryStatus='On Time')::INT) FROM shipments
--? What share of sales goes to supermarkets?
/*among*/ SELECT sum(Amount*(CustSegment='Supermarket')::INT)/sum(Amount) FROM shipments
--? profit by quarter in 2023
SELECT sum(GrossProfit) FROM shipments WHERE year(ShipDate)=2023 GROUP BY quarter(ShipDate)
--? Canada vs USA sales
/*among*/ SELECT sum(Amount) FROM shipments WHERE Geo IN ('Canada','USA') GROUP BY Geo
--? Is air quicker than sea?
/*among*/ SELECT avg(TransitDays) FROM shipments WHERE ShipMode<>'Road' GROUP BY ShipMode
--? top 3 products by profit
SELECT Product FROM shipments GROUP BY 1 ORDER BY sum(GrossProfit) DESC LIMIT 3
--? Which country takes the fewest boxes?
/*first*/ SELECT Geo FROM shipments GROUP BY 1 ORDER BY sum(Boxes)
--? Sales last month >> by salesperson
SELECT sum(Amount) FROM shipments WHERE ShipDate>='2024-08-01' GROUP BY SalesPerson
--? boxes by country >> profit instead
SELECT sum(GrossProfit) FROM shipments GROUP BY Geo
--? Profit on mint bites this year >> last year?
SELECT sum(GrossProfit) FROM shipments WHERE Product='Mint Bites' AND year(ShipDate)=2023
--? How much customs duty did we pay?
--? sales against target by rep
