-- today: 2024-10-14
-- weight: 3
CREATE TABLE partners AS FROM (VALUES (156,'CHN','China','Asia','Y',9),(36,'AUS','Australia','Oceania','Y',5),(842,'USA','United States of America','Americas','N',4.5),(392,'JPN','Japan','Asia','Y',2.6),(410,'KOR','Rep. of Korea','Asia','Y',2),(276,'DEU','Germany','Europe','N',1.5),(826,'GBR','United Kingdom','Europe','Y',1.2),(699,'IND','India','Asia','N',.7)) t(partnerCode,partnerISO,partnerDesc,worldRegion,ftaInForce,w);
CREATE TABLE chapters AS FROM (VALUES (2,'Meat and edible meat offal','Agri-food'),(4,'Dairy produce; eggs; natural honey','Agri-food'),(22,'Beverages, spirits and vinegar','Agri-food'),(30,'Pharmaceutical products','Manufactures'),(44,'Wood and articles of wood','Raw materials'),(87,'Vehicles other than railway rolling stock','Manufactures')) t(cmdCode,cmdDesc,sector);
CREATE TABLE trade_flows AS SELECT 'C' typeCode,'M' freqCode,year(d) refYear,month(d) refMonth,strftime(d,'%Y%m')::INT period,'New Zealand' reporterDesc,left(f,1).replace('E','X').replace('I','M') flowCode,f flowDesc,partnerCode,cmdCode,round(w*1e6*(CASE WHEN (f='Export')=(cmdCode IN (2,4,22,44)) THEN (CASE WHEN f='Export' THEN 9 ELSE 16 END) ELSE 1 END)*(.4+1.6*rnd(partnerCode||f||cmdCode,'k'))*(.7+.6*rnd(d||f||partnerCode||cmdCode,'v')))::BIGINT primaryValue,round(primaryValue/(1+cmdCode%9)/(.9+.2*rnd(primaryValue,'w')))::BIGINT netWgt,rnd(primaryValue,'e')<.1 isNetWgtEstimated FROM partners,chapters,(VALUES ('Export'),('Import')) v(f),generate_series(DATE '2022-03-01',DATE '2024-09-01',INTERVAL 1 MONTH) t(d) ORDER BY period,f,partnerCode,cmdCode;
ALTER TABLE partners DROP w;
--? Total exports last year
SELECT sum(primaryValue) FROM trade_flows WHERE flowCode='X' AND refYear=2023
--? How much did we import from China this year?
SELECT sum(primaryValue) FROM trade_flows WHERE flowCode='M' AND refYear=2024 AND partnerCode=156
--? exports by country last month
SELECT sum(primaryValue) FROM trade_flows WHERE flowCode='X' AND period=202409 GROUP BY partnerCode
--? Dairy exports in August
SELECT sum(primaryValue) FROM trade_flows WHERE flowCode='X' AND period=202408 AND cmdCode=4
--? imports by product 2023
SELECT sum(primaryValue) FROM trade_flows WHERE flowCode='M' AND refYear=2023 GROUP BY cmdCode
--? How many kilos of meat did we export in 2023?
SELECT sum(netWgt) FROM trade_flows WHERE flowCode='X' AND refYear=2023 AND cmdCode=2
--? Which countries do we have a free trade deal with?
SELECT partnerDesc FROM partners WHERE ftaInForce='Y'
--? Exports to Europe this year
SELECT sum(primaryValue) FROM trade_flows JOIN partners USING(partnerCode) WHERE flowCode='X' AND refYear=2024 AND worldRegion='Europe'
--? What did we spend on foreign cars last year?
SELECT sum(primaryValue) FROM trade_flows WHERE flowCode='M' AND refYear=2023 AND cmdCode=87
--? Who buys most of our timber?
/*first*/ SELECT partnerDesc FROM trade_flows JOIN partners USING(partnerCode) WHERE flowCode='X' AND cmdCode=44 GROUP BY 1 ORDER BY sum(primaryValue) DESC
--? trade balance with Australia in 2023
/*among*/ SELECT sum(if(flowCode='X',1,-1)*primaryValue) FROM trade_flows WHERE refYear=2023 AND partnerCode=36
--? How much did we sell to Britain this year?
SELECT sum(primaryValue) FROM trade_flows WHERE flowCode='X' AND refYear=2024 AND partnerCode=826
--? What share of our exports goes to China?
/*among*/ SELECT sum(primaryValue) FILTER(partnerCode=156)/sum(primaryValue) FROM trade_flows WHERE flowCode='X'
/*among*/ SELECT sum(primaryValue) FILTER(partnerCode=156)/sum(primaryValue) FROM trade_flows WHERE flowCode='X' AND refYear=2024
--? Pharma as a percent of 2023 imports
/*among*/ SELECT sum(primaryValue) FILTER(cmdCode=30)/sum(primaryValue) FROM trade_flows WHERE flowCode='M' AND refYear=2023
--? value per kg of dairy exports this year
/*among*/ SELECT sum(primaryValue)/sum(netWgt) FROM trade_flows WHERE flowCode='X' AND refYear=2024 AND cmdCode=4
--? Monthly exports this year
SELECT sum(primaryValue) FROM trade_flows WHERE flowCode='X' AND refYear=2024 GROUP BY period
--? Did we export more than we imported last month?
/*among*/ SELECT sum(primaryValue) FROM trade_flows WHERE period=202409 GROUP BY flowCode
/*among*/ SELECT sum(if(flowCode='X',1,-1)*primaryValue) FROM trade_flows WHERE period=202409
--? exports to Japan vs South Korea in 2023
/*among*/ SELECT sum(primaryValue) FROM trade_flows WHERE flowCode='X' AND refYear=2023 AND partnerCode IN (392,410) GROUP BY partnerCode
--? Top 3 export markets this year
SELECT partnerDesc FROM trade_flows JOIN partners USING(partnerCode) WHERE flowCode='X' AND refYear=2024 GROUP BY 1 ORDER BY sum(primaryValue) DESC LIMIT 3
--? What's our biggest import from Germany?
/*first*/ SELECT cmdDesc FROM trade_flows JOIN chapters USING(cmdCode) WHERE flowCode='M' AND partnerCode=276 GROUP BY 1 ORDER BY sum(primaryValue) DESC
--? Total exports last year >> and imports?
SELECT sum(primaryValue) FROM trade_flows WHERE flowCode='M' AND refYear=2023
--? Dairy exports in August >> only to the US
SELECT sum(primaryValue) FROM trade_flows WHERE flowCode='X' AND period=202408 AND cmdCode=4 AND partnerCode=842
--? How much did we import from China this year? >> break it down by sector
SELECT sum(primaryValue) FROM trade_flows JOIN chapters USING(cmdCode) WHERE flowCode='M' AND refYear=2024 AND partnerCode=156 GROUP BY sector
--? How much duty did we collect on vehicle imports?
--? Exports by port this year
