-- today: 2025-01-14
CREATE TABLE _s AS SELECT i, DATE '2021-01-04'+num(i,'d',0,1455)::INT d, num(i,'n',1,7) n, pick(i,'t',['Single Family Residence','Single Family Residence','Condominium','Townhouse','Duplex']) ty, num(i,'b',1,4)+(ty LIKE 'Single%')::INT b, 420+b*330+num(i,'s',0,600) sq, round(sq*(140+n*19)*(1+(year(d)-2021)*.06)*(.85+rnd(i,'p')*.3),-2)::INT p FROM range(2200) t(i);
CREATE TABLE residential_closed_sales AS SELECT 'ML'||(8100000+i) ListingId, num(i,'a',10,9800)||' '||pick(i,'st',['Alder St','Birch Ave','Canyon Rd','Dover Ln','Elm Ct','Fulton Way']) UnparsedAddress, ['Southgate','Millbrook','Old Town','Fairview','Cedar Hills','Riverside','Lakeshore'][n] MLSAreaMajor, 97200+n*3 PostalCode, ty PropertySubType, b BedroomsTotal, 1+b//2 BathroomsTotalInteger, sq LivingArea, num(i,'y',1925,2020) YearBuilt, rnd(i,'po')<.12 PoolPrivateYN, round(p*(.96+rnd(i,'l')*.1),-3)::INT ListPrice, p ClosePrice, (3+rnd(i,'dm')**2*(70+(year(d)-2021)*18))::INT DaysOnMarket, d-30-DaysOnMarket ListingContractDate, d CloseDate, pick(i,'f',['Conventional','Cash','FHA','VA']) BuyerFinancing, CASE WHEN rnd(i,'c')<.3 THEN num(i,'ca',4,24)*500 END ConcessionsAmount, CASE WHEN ty IN ('Condominium','Townhouse') THEN num(i,'h',120,480) END AssociationFee, round(p*.011) TaxAnnualAmount, pick(i,'ag',['Karen Mills','Dev Patel','Rosa Ortega','Bill Tanner','Amy Zhou','Noah Price','Jill Becker','Sam Okoro']) ListAgentFullName FROM _s;
--? How many homes sold in 2024?
SELECT count(*) FROM residential_closed_sales WHERE year(CloseDate)=2024
--? median sale price by neighborhood
SELECT median(ClosePrice) FROM residential_closed_sales GROUP BY MLSAreaMajor
--? Average price of a 3 bed in Fairview
SELECT avg(ClosePrice) FROM residential_closed_sales WHERE BedroomsTotal=3 AND MLSAreaMajor='Fairview'
--? condos sold last month
SELECT count(*) FROM residential_closed_sales WHERE PropertySubType='Condominium' AND CloseDate>='2024-12-01'
--? Total dollar volume in 2023
SELECT sum(ClosePrice) FROM residential_closed_sales WHERE year(CloseDate)=2023
--? how many sales over $700k
SELECT count(*) FROM residential_closed_sales WHERE ClosePrice>700000
--? average square footage by property type
SELECT avg(LivingArea) FROM residential_closed_sales GROUP BY PropertySubType
--? How many deals did Rosa close last year?
SELECT count(*) FROM residential_closed_sales WHERE ListAgentFullName='Rosa Ortega' AND year(CloseDate)=2024
--? How long do places take to sell?
SELECT avg(DaysOnMarket) FROM residential_closed_sales
SELECT median(DaysOnMarket) FROM residential_closed_sales
--? how many went over asking in 2024
SELECT count(*) FROM residential_closed_sales WHERE ClosePrice>ListPrice AND year(CloseDate)=2024
--? What are typical HOA dues on a townhome?
SELECT avg(AssociationFee) FROM residential_closed_sales WHERE PropertySubType='Townhouse'
SELECT median(AssociationFee) FROM residential_closed_sales WHERE PropertySubType='Townhouse'
--? Where's the cheapest part of town to buy?
/*first*/ SELECT MLSAreaMajor FROM residential_closed_sales GROUP BY 1 ORDER BY avg(ClosePrice)
--? What share of buyers paid cash?
/*among*/ SELECT avg((BuyerFinancing='Cash')::INT) FROM residential_closed_sales
--? price per square foot in Lakeshore
/*among*/ SELECT sum(ClosePrice)/sum(LivingArea) FROM residential_closed_sales WHERE MLSAreaMajor='Lakeshore'
/*among*/ SELECT avg(ClosePrice/LivingArea) FROM residential_closed_sales WHERE MLSAreaMajor='Lakeshore'
--? sale to list ratio last year
/*among*/ SELECT sum(ClosePrice)/sum(ListPrice) FROM residential_closed_sales WHERE year(CloseDate)=2024
/*among*/ SELECT avg(ClosePrice/ListPrice) FROM residential_closed_sales WHERE year(CloseDate)=2024
--? Average sale price by year
SELECT avg(ClosePrice) FROM residential_closed_sales GROUP BY year(CloseDate)
--? Do homes with a pool sell for more?
/*among*/ SELECT avg(ClosePrice) FROM residential_closed_sales GROUP BY PoolPrivateYN
/*among*/ SELECT median(ClosePrice) FROM residential_closed_sales GROUP BY PoolPrivateYN
--? number of closings in Old Town, 2023 vs 2024
/*among*/ SELECT count(*) FROM residential_closed_sales WHERE MLSAreaMajor='Old Town' AND year(CloseDate)>=2023 GROUP BY year(CloseDate)
--? Top 3 agents by dollar volume
SELECT ListAgentFullName FROM residential_closed_sales GROUP BY 1 ORDER BY sum(ClosePrice) DESC LIMIT 3
--? What was the most expensive home sold in 2024?
/*first*/ SELECT UnparsedAddress FROM residential_closed_sales WHERE year(CloseDate)=2024 ORDER BY ClosePrice DESC
/*first*/ SELECT ListingId FROM residential_closed_sales WHERE year(CloseDate)=2024 ORDER BY ClosePrice DESC
--? How many homes sold in 2024? >> by zip
SELECT count(*) FROM residential_closed_sales WHERE year(CloseDate)=2024 GROUP BY PostalCode
--? Average price of a 3 bed in Fairview >> and a 4 bed?
SELECT avg(ClosePrice) FROM residential_closed_sales WHERE BedroomsTotal=4 AND MLSAreaMajor='Fairview'
--? condos sold last month >> what was their average price
SELECT avg(ClosePrice) FROM residential_closed_sales WHERE PropertySubType='Condominium' AND CloseDate>='2024-12-01'
--? How much commission did we earn in 2024?
--? average lot size in Millbrook
