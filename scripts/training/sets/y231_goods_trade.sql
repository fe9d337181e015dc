-- today: 2025-02-10
-- weight: 3
CREATE TABLE partners AS FROM (VALUES ('DE','Germany','Europe','Y'),('FR','France','Europe','Y'),('NO','Norway','Europe','N'),('US','United States','Americas','N'),('BR','Brazil','Americas','N'),('CN','China','Asia','N'),('JP','Japan','Asia','N'),('IT','Italy','Europe','Y')) t(PartnerISO,PartnerName,Continent,EUMember);
CREATE TABLE commodities AS FROM (VALUES (10,'Cereals','Food',0.3),(22,'Beverages and spirits','Food',3),(27,'Mineral fuels','Energy',0.7),(30,'Pharmaceuticals','Chemicals',90),(84,'Machinery','Manufactures',22),(87,'Vehicles','Manufactures',15),(72,'Iron and steel','Metals',1.1)) t(ChapterCode,ChapterDesc,BroadGroup,_p);
CREATE TABLE trade_flows AS SELECT y RefYear,'Q'||q RefQuarter,f Flow,PartnerISO,ChapterCode,round((0.1+rnd(PartnerISO||f,'a'))*(0.1+rnd(ChapterCode||f,'b'))*(0.2+rnd(PartnerISO||ChapterCode||f,'c'))*(0.75+0.5*rnd(concat(y,q,f,PartnerISO,ChapterCode),'d'))*9e7*1.05**(y-2020))::BIGINT TradeValueUSD,round(TradeValueUSD/_p/1000*(0.9+0.2*rnd(TradeValueUSD,'w')),1) NetWeightTonnes,CASE WHEN f='Import' THEN round(TradeValueUSD*CASE WHEN EUMember='Y' THEN 0 ELSE 0.01+0.06*rnd(ChapterCode,'t') END)::BIGINT END DutyCollectedUSD,CASE WHEN ChapterCode=30 THEN 'Air' WHEN Continent='Europe' THEN pick(TradeValueUSD,'m',['Road','Sea','Rail']) ELSE 'Sea' END MainTransportMode FROM partners,commodities,range(2020,2025) a(y),range(1,5) b(q),(VALUES ('Import'),('Export')) c(f) ORDER BY 1,2,3,4,5;
ALTER TABLE commodities DROP COLUMN _p;
--? Total exports in 2024
SELECT sum(TradeValueUSD) FROM trade_flows WHERE Flow='Export' AND RefYear=2024
--? imports by country last year
SELECT sum(TradeValueUSD) FROM trade_flows WHERE Flow='Import' AND RefYear=2024 GROUP BY PartnerISO
--? How many tonnes of cereals did we import in 2023?
SELECT sum(NetWeightTonnes) FROM trade_flows WHERE Flow='Import' AND RefYear=2023 AND ChapterCode=10
--? Exports to Japan by product
SELECT sum(TradeValueUSD) FROM trade_flows WHERE Flow='Export' AND PartnerISO='JP' GROUP BY ChapterCode
--? duty collected last quarter
SELECT sum(DutyCollectedUSD) FROM trade_flows WHERE RefYear=2024 AND RefQuarter='Q4'
--? What did we import from Asia in Q2 2024, in dollars?
SELECT sum(TradeValueUSD) FROM trade_flows JOIN partners USING(PartnerISO) WHERE Flow='Import' AND Continent='Asia' AND RefYear=2024 AND RefQuarter='Q2'
--? food exports 2022
SELECT sum(TradeValueUSD) FROM trade_flows JOIN commodities USING(ChapterCode) WHERE Flow='Export' AND BroadGroup='Food' AND RefYear=2022
--? What's our trade balance with China in 2024?
SELECT sum(if(Flow='Export',1,-1)*TradeValueUSD) FROM trade_flows WHERE PartnerISO='CN' AND RefYear=2024
SELECT sum(if(Flow='Export',-1,1)*TradeValueUSD) FROM trade_flows WHERE PartnerISO='CN' AND RefYear=2024
--? who buys the most from us?
/*first*/ SELECT PartnerName FROM trade_flows JOIN partners USING(PartnerISO) WHERE Flow='Export' GROUP BY 1 ORDER BY sum(TradeValueUSD) DESC
/*first*/ SELECT PartnerName FROM trade_flows JOIN partners USING(PartnerISO) WHERE Flow='Export' AND RefYear=2024 GROUP BY 1 ORDER BY sum(TradeValueUSD) DESC
--? How much did we spend on foreign cars in 2023?
SELECT sum(TradeValueUSD) FROM trade_flows WHERE Flow='Import' AND ChapterCode=87 AND RefYear=2023
--? what did tariffs bring in last year
SELECT sum(DutyCollectedUSD) FROM trade_flows WHERE RefYear=2024
--? Medicine sales to the US in 2024
SELECT sum(TradeValueUSD) FROM trade_flows WHERE Flow='Export' AND ChapterCode=30 AND RefYear=2024 AND PartnerISO='US'
--? What share of our exports go to the EU?
/*among*/ SELECT sum(TradeValueUSD) FILTER (EUMember='Y')/sum(TradeValueUSD) FROM trade_flows JOIN partners USING(PartnerISO) WHERE Flow='Export'
/*among*/ SELECT sum(TradeValueUSD) FILTER (EUMember='Y')/sum(TradeValueUSD) FROM trade_flows JOIN partners USING(PartnerISO) WHERE Flow='Export' AND RefYear=2024
--? average import price per tonne of steel in 2024
SELECT sum(TradeValueUSD)/sum(NetWeightTonnes) FROM trade_flows WHERE Flow='Import' AND ChapterCode=72 AND RefYear=2024
--? Fuel as a percent of import value in 2022
/*among*/ SELECT sum(TradeValueUSD) FILTER (ChapterCode=27)/sum(TradeValueUSD) FROM trade_flows WHERE Flow='Import' AND RefYear=2022
--? exports to Germany by year
SELECT sum(TradeValueUSD) FROM trade_flows WHERE Flow='Export' AND PartnerISO='DE' GROUP BY RefYear
--? Did we export more than we imported in 2023?
/*among*/ SELECT sum(TradeValueUSD) FROM trade_flows WHERE RefYear=2023 GROUP BY Flow
/*among*/ SELECT sum(if(Flow='Export',1,-1)*TradeValueUSD) FROM trade_flows WHERE RefYear=2023
--? Import growth 2023 to 2024
/*among*/ SELECT sum(TradeValueUSD) FROM trade_flows WHERE Flow='Import' AND RefYear>=2023 GROUP BY RefYear
/*among*/ SELECT sum(TradeValueUSD) FILTER (RefYear=2024)/sum(TradeValueUSD) FILTER (RefYear=2023)-1 FROM trade_flows WHERE Flow='Import'
/*among*/ SELECT sum(TradeValueUSD) FILTER (RefYear=2024)-sum(TradeValueUSD) FILTER (RefYear=2023) FROM trade_flows WHERE Flow='Import'
--? top 3 export products in 2024
SELECT ChapterDesc FROM trade_flows JOIN commodities USING(ChapterCode) WHERE Flow='Export' AND RefYear=2024 GROUP BY 1 ORDER BY sum(TradeValueUSD) DESC LIMIT 3
--? Which country do we import the most machinery from?
/*first*/ SELECT PartnerName FROM trade_flows JOIN partners USING(PartnerISO) WHERE Flow='Import' AND ChapterCode=84 GROUP BY 1 ORDER BY sum(TradeValueUSD) DESC
--? Total exports in 2024 >> by continent
SELECT sum(TradeValueUSD) FROM trade_flows JOIN partners USING(PartnerISO) WHERE Flow='Export' AND RefYear=2024 GROUP BY Continent
--? food exports 2022 >> and imports?
SELECT sum(TradeValueUSD) FROM trade_flows JOIN commodities USING(ChapterCode) WHERE Flow='Import' AND BroadGroup='Food' AND RefYear=2022
--? How many tonnes of cereals did we import in 2023? >> just from Brazil
SELECT sum(NetWeightTonnes) FROM trade_flows WHERE Flow='Import' AND RefYear=2023 AND ChapterCode=10 AND PartnerISO='BR'
--? exports to India last year
--? How many firms export to France?
