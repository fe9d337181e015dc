-- today: 2025-01-20
-- weight: 3
-- offers: false
CREATE TABLE merchandise_trade AS SELECT y AS refYear,['X','M'][f] AS flowCode,['Export','Import'][f] AS flowDesc,['DE','FR','CN','US','IT','JP','IN','BR','ES','CA','TR','NO'][g] AS partnerIso,['Germany','France','China','United States','Italy','Japan','India','Brazil','Spain','Canada','Turkey','Norway'][g] AS partnerName,if(g IN(1,2,5,9),'EU','Non-EU') AS partnerBloc,[10,22,27,30,44,62,72,84,87][k] AS chapterCode,['Cereals','Beverages','Mineral fuels','Pharmaceuticals','Timber','Clothing','Iron and steel','Machinery','Vehicles'][k] AS commodityGroup,round(num(concat(f,'-',g,'-',k),'v',2,300)*1e6/sqrt(g)*(1+(y-2017)*.05)*(.8+rnd(concat(y,f,g,k),'v')*.4))::BIGINT AS tradeValueUsd,round(tradeValueUsd/[300,1500,600,60000,450,18000,900,14000,12000][k]*(.9+rnd(concat(y,f,g,k),'w')*.2))::BIGINT AS netWeightTonnes,if(f=2,round(tradeValueUsd*if(g IN(1,2,5,9),0,.02+rnd(k,'t')*.07))::BIGINT,NULL) AS dutyCollectedUsd,y=2024 AS isProvisional FROM range(2017,2025) a(y),range(1,3) b(f),range(1,13) c(g),range(1,10) d(k);
--? Total exports in 2024
SELECT sum(tradeValueUsd) FROM merchandise_trade WHERE flowDesc='Export' AND refYear=2024
--? How much did we import from China last year?
SELECT sum(tradeValueUsd) FROM merchandise_trade WHERE flowDesc='Import' AND refYear=2024 AND partnerName='China'
--? exports by commodity 2023
SELECT sum(tradeValueUsd) FROM merchandise_trade WHERE flowDesc='Export' AND refYear=2023 GROUP BY commodityGroup
--? Duty collected in 2024
SELECT sum(dutyCollectedUsd) FROM merchandise_trade WHERE refYear=2024
--? How many tonnes of cereals did we export in 2022?
SELECT sum(netWeightTonnes) FROM merchandise_trade WHERE flowDesc='Export' AND refYear=2022 AND commodityGroup='Cereals'
--? imports by country in 2024
SELECT sum(tradeValueUsd) FROM merchandise_trade WHERE flowDesc='Import' AND refYear=2024 GROUP BY partnerName
--? Vehicle exports to Germany
SELECT sum(tradeValueUsd) FROM merchandise_trade WHERE flowDesc='Export' AND commodityGroup='Vehicles' AND partnerName='Germany'
SELECT sum(tradeValueUsd) FROM merchandise_trade WHERE flowDesc='Export' AND commodityGroup='Vehicles' AND partnerName='Germany' AND refYear=2024
--? How many trading partners do we have?
SELECT count(DISTINCT partnerName) FROM merchandise_trade
--? Total trade with India in 2024
SELECT sum(tradeValueUsd) FROM merchandise_trade WHERE refYear=2024 AND partnerName='India'
--? EU imports in 2021
SELECT sum(tradeValueUsd) FROM merchandise_trade WHERE flowDesc='Import' AND refYear=2021 AND partnerBloc='EU'
--? timber exports since 2022
SELECT sum(tradeValueUsd) FROM merchandise_trade WHERE flowDesc='Export' AND refYear>=2022 AND commodityGroup='Timber'
--? What was our trade balance in 2024?
/*among*/ SELECT sum(if(flowDesc='Export',tradeValueUsd,-tradeValueUsd)) FROM merchandise_trade WHERE refYear=2024
--? How much medicine did we sell abroad last year?
SELECT sum(tradeValueUsd) FROM merchandise_trade WHERE flowDesc='Export' AND refYear=2024 AND commodityGroup='Pharmaceuticals'
--? What share of exports went to the EU in 2024?
/*among*/ SELECT sum(tradeValueUsd) FILTER(partnerBloc='EU')/sum(tradeValueUsd) FROM merchandise_trade WHERE flowDesc='Export' AND refYear=2024
--? China's share of clothing imports
/*among*/ SELECT sum(tradeValueUsd) FILTER(partnerName='China')/sum(tradeValueUsd) FROM merchandise_trade WHERE flowDesc='Import' AND commodityGroup='Clothing'
/*among*/ SELECT sum(tradeValueUsd) FILTER(partnerName='China')/sum(tradeValueUsd) FROM merchandise_trade WHERE flowDesc='Import' AND commodityGroup='Clothing' AND refYear=2024
--? Value per tonne of machinery exports in 2024
SELECT sum(tradeValueUsd)/sum(netWeightTonnes) FROM merchandise_trade WHERE flowDesc='Export' AND refYear=2024 AND commodityGroup='Machinery'
--? duty as a percent of import value in 2023
/*among*/ SELECT sum(dutyCollectedUsd)/sum(tradeValueUsd) FROM merchandise_trade WHERE flowDesc='Import' AND refYear=2023
--? Exports by year
SELECT sum(tradeValueUsd) FROM merchandise_trade WHERE flowDesc='Export' GROUP BY refYear
--? Imports vs exports in 2024
/*among*/ SELECT sum(tradeValueUsd) FROM merchandise_trade WHERE refYear=2024 GROUP BY flowDesc
--? Export growth 2023 to 2024
/*among*/ SELECT sum(tradeValueUsd) FILTER(refYear=2024)/sum(tradeValueUsd) FILTER(refYear=2023)-1 FROM merchandise_trade WHERE flowDesc='Export'
/*among*/ SELECT sum(tradeValueUsd) FILTER(refYear=2024)-sum(tradeValueUsd) FILTER(refYear=2023) FROM merchandise_trade WHERE flowDesc='Export'
--? Did we export more to France or Italy in 2024?
/*among*/ SELECT sum(tradeValueUsd) FROM merchandise_trade WHERE flowDesc='Export' AND refYear=2024 AND partnerName IN('France','Italy') GROUP BY partnerName
/*first*/ SELECT partnerName FROM merchandise_trade WHERE flowDesc='Export' AND refYear=2024 AND partnerName IN('France','Italy') GROUP BY 1 ORDER BY sum(tradeValueUsd) DESC
--? Top 5 export markets in 2024
SELECT partnerName FROM merchandise_trade WHERE flowDesc='Export' AND refYear=2024 GROUP BY 1 ORDER BY sum(tradeValueUsd) DESC LIMIT 5
--? What's our biggest import from Japan?
/*first*/ SELECT commodityGroup FROM merchandise_trade WHERE flowDesc='Import' AND partnerName='Japan' GROUP BY 1 ORDER BY sum(tradeValueUsd) DESC
/*first*/ SELECT commodityGroup FROM merchandise_trade WHERE flowDesc='Import' AND refYear=2024 AND partnerName='Japan' GROUP BY 1 ORDER BY sum(tradeValueUsd) DESC
--? Which year had the highest fuel imports?
/*first*/ SELECT refYear FROM merchandise_trade WHERE flowDesc='Import' AND commodityGroup='Mineral fuels' GROUP BY 1 ORDER BY sum(tradeValueUsd) DESC
--? which commodity brought in the most duty in 2024
/*first*/ SELECT commodityGroup FROM merchandise_trade WHERE refYear=2024 GROUP BY 1 ORDER BY sum(dutyCollectedUsd) DESC
--? Total exports in 2024 >> and imports?
SELECT sum(tradeValueUsd) FROM merchandise_trade WHERE flowDesc='Import' AND refYear=2024
--? How much did we import from China last year? >> break it down by commodity
SELECT sum(tradeValueUsd) FROM merchandise_trade WHERE flowDesc='Import' AND refYear=2024 AND partnerName='China' GROUP BY commodityGroup
--? Top 5 export markets in 2024 >> what about 2019
SELECT partnerName FROM merchandise_trade WHERE flowDesc='Export' AND refYear=2019 GROUP BY 1 ORDER BY sum(tradeValueUsd) DESC LIMIT 5
--? Exports by month in 2024
--? Which companies export the most?
