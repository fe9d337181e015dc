-- today: 2025-07-01
CREATE TABLE holdings AS SELECT ['Apex','Borealis','Crest','Dynamo','Equinox','Fulcrum','Gale','Halcyon','Ionic','Jasper','Keystone','Lumen','Meridian','Nimbus','Orion','Pinnacle'][i%16+1]||' '||['Corp','Inc','Group','Holdings','Global','Partners','International','United','Enterprises','Associates','Ventures','Company','Alliance','Brands','Systems'][i//16+1] securityName, 'SEC'||(1000+i) securityId, pick(i,'a',['Equity','Equity','Bond','REIT']) assetClass, if(assetClass='REIT','Real Estate',pick(i,'s',['Technology','Financials','Healthcare','Energy','Industrials','Utilities'])) sector, pick(i,'c',['United States','Japan','Germany','Canada','India']) country, pick(i,'p',['Growth','Income','Reserve']) portfolio, DATE '2019-01-01'+num(i,'d',0,2370)::INT purchaseDate, num(i,'q',10,600)*10 quantity, round(15+rnd(i,'b')*180,2) purchasePrice, round(purchasePrice*if(assetClass='Bond',0.92+rnd(i,'l')*0.16,0.6+rnd(i,'l')*1.2),2) lastPrice, round(quantity*purchasePrice,2) costBasis, round(quantity*lastPrice,2) marketValue, round(marketValue-costBasis,2) unrealizedGain, round(rnd(i,'y')*6,2) yieldPct, round(marketValue*yieldPct/100,2) annualIncome, pick(i,'r',['Medium','Low','High']) riskRating, rnd(i,'e')<0.4 esgApproved FROM range(240) t(i);
--? Total market value
SELECT sum(marketValue) FROM holdings
--? market value by asset class
SELECT sum(marketValue) FROM holdings GROUP BY assetClass
--? How many holdings do we have in Japan?
SELECT count(*) FROM holdings WHERE country='Japan'
--? average yield on bonds
SELECT avg(yieldPct) FROM holdings WHERE assetClass='Bond'
SELECT 100*sum(annualIncome)/sum(marketValue) FROM holdings WHERE assetClass='Bond'
--? Annual income by portfolio
SELECT sum(annualIncome) FROM holdings GROUP BY portfolio
--? unrealized gain on healthcare
SELECT sum(unrealizedGain) FROM holdings WHERE sector='Healthcare'
--? How many positions did we buy this year?
SELECT count(*) FROM holdings WHERE year(purchaseDate)=2025
--? How many positions are underwater?
SELECT count(*) FROM holdings WHERE unrealizedGain<0
--? what's our biggest winner
/*first*/ SELECT securityName FROM holdings ORDER BY unrealizedGain DESC
/*first*/ SELECT securityName FROM holdings ORDER BY unrealizedGain/costBasis DESC
--? What's our exposure to tech?
SELECT sum(marketValue) FROM holdings WHERE sector='Technology'
/*among*/ SELECT sum(marketValue) FILTER(sector='Technology')/sum(marketValue) FROM holdings
--? how much did we pay for all our stocks
SELECT sum(costBasis) FROM holdings WHERE assetClass='Equity'
SELECT sum(costBasis) FROM holdings
--? What's our fixed income worth?
SELECT sum(marketValue) FROM holdings WHERE assetClass='Bond'
--? What share of our value is high risk?
/*among*/ SELECT sum(marketValue) FILTER(riskRating='High')/sum(marketValue) FROM holdings
--? percent of holdings that are ESG approved
/*among*/ SELECT avg(esgApproved::INT) FROM holdings
/*among*/ SELECT sum(marketValue*esgApproved::INT)/sum(marketValue) FROM holdings
--? Gain as a percent of cost by sector
SELECT sum(unrealizedGain)/sum(costBasis) FROM holdings GROUP BY sector
--? amount invested by purchase year
SELECT sum(costBasis) FROM holdings GROUP BY year(purchaseDate)
--? Growth vs Reserve market value
/*among*/ SELECT sum(marketValue) FROM holdings WHERE portfolio<>'Income' GROUP BY portfolio
--? Do REITs yield more than equities?
/*among*/ SELECT avg(yieldPct) FROM holdings WHERE assetClass<>'Bond' GROUP BY assetClass
/*among*/ SELECT 100*sum(annualIncome)/sum(marketValue) FROM holdings WHERE assetClass<>'Bond' GROUP BY assetClass
--? Top 10 holdings
SELECT securityName FROM holdings ORDER BY marketValue DESC LIMIT 10
--? Which country has the lowest total gain?
/*first*/ SELECT country FROM holdings GROUP BY 1 ORDER BY sum(unrealizedGain)
--? Total market value >> outside the United States
SELECT sum(marketValue) FROM holdings WHERE country<>'United States'
--? Top 10 holdings >> just bonds
SELECT securityName FROM holdings WHERE assetClass='Bond' ORDER BY marketValue DESC LIMIT 10
--? unrealized gain on healthcare >> energy?
SELECT sum(unrealizedGain) FROM holdings WHERE sector='Energy'
--? How did we do against the S&P 500?
--? management fees by portfolio
