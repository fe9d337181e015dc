-- today: 2025-01-06
CREATE TABLE Items AS SELECT 'PT'||(100+i) ItemCode, ['Matt Emulsion','Gloss','Primer','Wood Stain','Masonry Paint','Varnish'][1+i%6]||' '||['1L','2.5L','5L','10L'][1+i//6] ItemName, ['Interior','Interior','Prep','Woodcare','Exterior','Woodcare'][1+i%6] ProductFamily, pick(i,'s',['Chromex','Dulcote','Norpaint']) Supplier, round((3+rnd(i,'c')*2)*[1,2.2,4,7][1+i//6],2) StdCost, round(StdCost*(1.5+rnd(i,'p')*.5),2) ListPrice FROM range(24) t(i);
CREATE TABLE Depots AS FROM (VALUES ('GLA','Glasgow','Fiona Kerr'),('MAN','Manchester','Dave Royle'),('CAR','Cardiff','Huw Bevan'),('REA','Reading','Anita Shah')) t(DepotCode,DepotName,DepotManager);
CREATE TABLE StockMonthly AS SELECT last_day(DATE '2023-01-01'+INTERVAL (m) MONTH) PeriodEnd, ItemCode, DepotCode, op OpeningQty, cl-op+so+wo ReceivedQty, so SoldQty, wo WrittenOffQty, cl ClosingQty, round(cl*StdCost,2) ClosingValue, round(so*ListPrice,2) SalesValue, CASE WHEN rnd(k||m,'x')<.1 THEN num(k||m,'xd',1,9) ELSE 0 END StockoutDays FROM (SELECT *, ItemCode||DepotCode k, num(k,'b',20,300) b, b+num(k||(m-1),'c',0,60) op, b+num(k||m,'c',0,60) cl, 60+num(k||m,'s',0,b)+m so, (rnd(k||m,'w')**6*12)::INT wo FROM Items, Depots, range(24) t(m)) ORDER BY 1,2,3;
CREATE VIEW _j AS SELECT *, PeriodEnd d FROM StockMonthly JOIN Items USING(ItemCode) JOIN Depots USING(DepotCode);
--? units sold last month
SELECT sum(SoldQty) FROM _j WHERE d='2024-12-31'
--? Current stock value by depot
SELECT sum(ClosingValue) FROM _j WHERE d='2024-12-31' GROUP BY DepotCode
--? How much did Cardiff receive in October?
SELECT sum(ReceivedQty) FROM _j WHERE d='2024-10-31' AND DepotCode='CAR'
--? sales by product family 2024
SELECT sum(SalesValue) FROM _j WHERE year(d)=2024 GROUP BY ProductFamily
--? How many items do we buy from Chromex?
SELECT count(*) FROM Items WHERE Supplier='Chromex'
--? closing quantity at the end of June 2024
SELECT sum(ClosingQty) FROM _j WHERE d='2024-06-30'
--? stockout days by depot
SELECT sum(StockoutDays) FROM _j GROUP BY DepotCode
--? How many tins of Gloss 5L have we got left?
SELECT sum(ClosingQty) FROM _j WHERE d='2024-12-31' AND ItemName='Gloss 5L'
--? what's our inventory worth
SELECT sum(ClosingValue) FROM _j WHERE d='2024-12-31'
--? How many tins did we bin in 2024?
SELECT sum(WrittenOffQty) FROM _j WHERE year(d)=2024
--? what flies off the shelves fastest
/*first*/ SELECT ItemName FROM _j GROUP BY 1 ORDER BY sum(SoldQty) DESC
--? Which site runs dry most?
/*first*/ SELECT DepotName FROM _j GROUP BY 1 ORDER BY sum(StockoutDays) DESC
/*first*/ SELECT DepotName FROM _j GROUP BY 1 ORDER BY count(*) FILTER(StockoutDays>0) DESC
--? Woodcare's share of sales
/*among*/ SELECT sum(SalesValue) FILTER(ProductFamily='Woodcare')/sum(SalesValue) FROM _j
--? write-offs as a percent of units received
/*among*/ SELECT sum(WrittenOffQty)/sum(ReceivedQty) FROM _j
--? What share of current stock value is in Glasgow?
/*among*/ SELECT sum(ClosingValue) FILTER(DepotCode='GLA')/sum(ClosingValue) FROM _j WHERE d='2024-12-31'
--? stock value trend in 2024
SELECT sum(ClosingValue) FROM _j WHERE year(d)=2024 GROUP BY d
--? sales growth 2024 on 2023
/*among*/ SELECT sum(SalesValue) FILTER(year(d)=2024)/sum(SalesValue) FILTER(year(d)=2023)-1 FROM _j
/*among*/ SELECT sum(SalesValue) FILTER(year(d)=2024)-sum(SalesValue) FILTER(year(d)=2023) FROM _j
--? Did Reading sell more units than Manchester in November?
/*among*/ SELECT sum(SoldQty) FROM _j WHERE d='2024-11-30' AND DepotCode IN ('REA','MAN') GROUP BY DepotCode
--? top 5 items by sales value
SELECT ItemName FROM _j GROUP BY 1 ORDER BY sum(SalesValue) DESC LIMIT 5
--? Which supplier's products get written off most?
/*first*/ SELECT Supplier FROM _j GROUP BY 1 ORDER BY sum(WrittenOffQty) DESC
--? units sold last month >> just exterior
SELECT sum(SoldQty) FROM _j WHERE d='2024-12-31' AND ProductFamily='Exterior'
--? Current stock value by depot >> in units
SELECT sum(ClosingQty) FROM _j WHERE d='2024-12-31' GROUP BY DepotCode
--? top 5 items by sales value >> in Glasgow
SELECT ItemName FROM _j WHERE DepotCode='GLA' GROUP BY 1 ORDER BY sum(SalesValue) DESC LIMIT 5
--? How much stock expires next month?
--? top customers by sales
