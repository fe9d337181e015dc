-- today: 2024-07-17
-- weight: 3
CREATE TABLE house_price_index AS SELECT d::DATE "Date",a RegionName,'E0'||num(a,'c',6000001,8000040) AreaCode,r ParentRegion,round(p*1000*(1+.02+.05*rnd(a,'g'))**(datediff('month',DATE '2019-01-01',d)/12)*(.99+.02*rnd(a||d,'p')))::INT AveragePrice,round(AveragePrice/p/10,1) "Index",round(100*(AveragePrice/lag(AveragePrice) OVER (PARTITION BY a ORDER BY d)-1),2) "1m%Change",round(100*(AveragePrice/lag(AveragePrice,12) OVER (PARTITION BY a ORDER BY d)-1),2) "12m%Change",round(num(a,'v',150,800)*(.7+.6*rnd(a||d,'v')))::INT SalesVolume,round(AveragePrice*(1.7+.1*rnd(a||d,'d')))::INT DetachedPrice,round(AveragePrice*(1.05+.05*rnd(a||d,'s')))::INT SemiDetachedPrice,round(AveragePrice*(.85+.05*rnd(a||d,'t')))::INT TerracedPrice,round(AveragePrice*(.6+.05*rnd(a||d,'f')))::INT FlatPrice,round(AveragePrice*(.82+.03*rnd(a||d,'b')))::INT FTBPrice,round(SalesVolume*(.2+.15*rnd(a||d,'c')))::INT CashSalesVolume,SalesVolume-CashSalesVolume MortgageSalesVolume,round(AveragePrice*(1.2+.1*rnd(a||d,'n')))::INT NewPrice,round(SalesVolume*(.04+.1*rnd(a||d,'w')))::INT NewSalesVolume FROM (VALUES ('Leeds','Yorkshire and The Humber',185),('Sheffield','Yorkshire and The Humber',168),('York','Yorkshire and The Humber',252),('Manchester','North West',182),('Liverpool','North West',132),('Blackpool','North West',104),('City of Bristol','South West',280),('Cornwall','South West',232),('Plymouth','South West',176),('Camden','London',830),('Croydon','London',365),('Hackney','London',550),('Oxford','South East',410),('Brighton and Hove','South East',362),('Reading','South East',295),('Birmingham','West Midlands',188),('Coventry','West Midlands',184)) x(a,r,p),generate_series(DATE '2019-01-01',DATE '2024-06-01',INTERVAL 1 MONTH) t(d) ORDER BY 2,1;
--? What's the average house price in Leeds now?
SELECT AveragePrice FROM house_price_index WHERE RegionName='Leeds' AND Date='2024-06-01'
--? How many homes sold in Manchester last year?
SELECT sum(SalesVolume) FROM house_price_index WHERE RegionName='Manchester' AND year(Date)=2023
--? Bristol flat prices in March
SELECT FlatPrice FROM house_price_index WHERE RegionName='City of Bristol' AND Date='2024-03-01'
--? sales by area last month
SELECT SalesVolume FROM house_price_index WHERE Date='2024-06-01'
SELECT sum(SalesVolume) FROM house_price_index WHERE Date='2024-06-01' GROUP BY ParentRegion
--? New builds sold this year
SELECT sum(NewSalesVolume) FROM house_price_index WHERE year(Date)=2024
--? average detached price in Oxford in 2022
SELECT avg(DetachedPrice) FROM house_price_index WHERE RegionName='Oxford' AND year(Date)=2022
--? London transactions in 2023
SELECT sum(SalesVolume) FROM house_price_index WHERE ParentRegion='London' AND year(Date)=2023
--? Which areas were under 200k on average last month?
SELECT RegionName FROM house_price_index WHERE Date='2024-06-01' AND AveragePrice<200000
--? What are first-time buyers paying in Reading now?
SELECT FTBPrice FROM house_price_index WHERE RegionName='Reading' AND Date='2024-06-01'
--? Where's the cheapest place to buy right now?
/*first*/ SELECT RegionName FROM house_price_index WHERE Date='2024-06-01' ORDER BY AveragePrice
--? what did a semi go for in York last month
SELECT SemiDetachedPrice FROM house_price_index WHERE RegionName='York' AND Date='2024-06-01'
--? Latest annual house price inflation in Liverpool
/*among*/ SELECT "12m%Change" FROM house_price_index WHERE RegionName='Liverpool' AND Date='2024-06-01'
--? What share of Cornwall sales were cash in 2023?
/*among*/ SELECT sum(CashSalesVolume)/sum(SalesVolume) FROM house_price_index WHERE RegionName='Cornwall' AND year(Date)=2023
--? percent of purchases with a mortgage this year
/*among*/ SELECT sum(MortgageSalesVolume)/sum(SalesVolume) FROM house_price_index WHERE year(Date)=2024
--? North West share of all sales last year
/*among*/ SELECT sum(SalesVolume) FILTER(ParentRegion='North West')/sum(SalesVolume) FROM house_price_index WHERE year(Date)=2023
--? Brighton prices month by month this year
SELECT AveragePrice FROM house_price_index WHERE RegionName LIKE 'Brighton%' AND year(Date)=2024
--? Were terraces dearer in Birmingham or Coventry in June?
/*among*/ SELECT TerracedPrice FROM house_price_index WHERE RegionName IN ('Birmingham','Coventry') AND Date='2024-06-01'
--? Homes sold per year
SELECT sum(SalesVolume) FROM house_price_index GROUP BY year(Date)
--? 3 most expensive areas last month
SELECT RegionName FROM house_price_index WHERE Date='2024-06-01' ORDER BY AveragePrice DESC LIMIT 3
--? Which area had the most sales in 2023?
/*first*/ SELECT RegionName FROM house_price_index WHERE year(Date)=2023 GROUP BY 1 ORDER BY sum(SalesVolume) DESC
--? What's the average house price in Leeds now? >> and in January 2020?
SELECT AveragePrice FROM house_price_index WHERE RegionName='Leeds' AND Date='2020-01-01'
--? How many homes sold in Manchester last year? >> how many of those were cash
SELECT sum(CashSalesVolume) FROM house_price_index WHERE RegionName='Manchester' AND year(Date)=2023
--? London transactions in 2023 >> by borough
SELECT sum(SalesVolume) FROM house_price_index WHERE ParentRegion='London' AND year(Date)=2023 GROUP BY RegionName
--? What's the average rent in Hackney?
--? How many flats sold in Croydon last year?
