-- today: 2025-04-03
-- weight: 3
CREATE TABLE fx AS SELECT 'FX'||(24000+i) "Deal Ref", DATE '2023-04-01'+num(i,'d',0,730)::INT "Trade Dt", "Trade Dt"+[30,90,180,360][num(i,'t',1,4)] "Maturity Dt", "Maturity Dt"-"Trade Dt" "Tenor (d)", pick(i,'b',['Barclays','HSBC','Citi','ING','Santander']) "Counterparty", pick(i,'i',['Forward','Forward','Swap','Option']) "Instrument", pick(i,'s',['Buy','Sell']) "Buy/Sell", pick(i,'c',['USD','EUR','CHF','SEK']) "Ccy", num(i,'n',5,200)*10000*CASE Ccy WHEN 'SEK' THEN 10 ELSE 1 END "Notional (Ccy)", round(CASE Ccy WHEN 'USD' THEN 1.26 WHEN 'EUR' THEN 1.17 WHEN 'CHF' THEN 1.12 ELSE 13.3 END*(.97+rnd(i,'r')*.06),4) "Deal Rate", round("Notional (Ccy)"/"Deal Rate",2) "Notional (GBP)", CASE WHEN "Maturity Dt">'2025-04-02' THEN 'Live' ELSE 'Settled' END "Status", CASE WHEN Status='Live' THEN round("Notional (GBP)"*(rnd(i,'m')-.45)*.06,2) END "MTM (GBP)", CASE WHEN Status='Settled' THEN round("Notional (GBP)"*(rnd(i,'m')-.47)*.06,2) END "Realised P&L (GBP)", num(i,'f',20,180) "Bank Fee (GBP)", CASE WHEN rnd(i,'h')<.7 THEN 'Y' ELSE 'N' END "Hedge Acctg", pick(i,'e',['Aerospace','Marine','Rail']) "Division", pick(i,'de',['Helen Cho','Rob Ames','Yusuf Kaya']) "Dealer" FROM range(1,701) t(i);
--? How many live deals do we have?
SELECT count(*) FROM fx WHERE Status='Live'
--? live notional in GBP by counterparty
SELECT sum("Notional (GBP)") FROM fx WHERE Status='Live' GROUP BY Counterparty
--? What's our total MTM?
SELECT sum("MTM (GBP)") FROM fx
--? bank fees in 2024
SELECT sum("Bank Fee (GBP)") FROM fx WHERE year("Trade Dt")=2024
--? How many deals did we trade last month?
SELECT count(*) FROM fx WHERE "Trade Dt">='2025-03-01'
--? average rate on EUR deals
SELECT avg("Deal Rate") FROM fx WHERE Ccy='EUR'
SELECT sum("Notional (Ccy)")/sum("Notional (GBP)") FROM fx WHERE Ccy='EUR'
--? Realised P&L by division
SELECT sum("Realised P&L (GBP)") FROM fx GROUP BY Division
--? how many deals mature next month
SELECT count(*) FROM fx WHERE strftime("Maturity Dt",'%Y%m')='202505'
--? Average tenor of our swaps
SELECT avg("Tenor (d)") FROM fx WHERE Instrument='Swap'
--? How many options has Helen done?
SELECT count(*) FROM fx WHERE Dealer='Helen Cho' AND Instrument='Option'
--? number of deals by currency
SELECT count(*) FROM fx GROUP BY Ccy
--? How many of our open positions are under water?
SELECT count(*) FROM fx WHERE "MTM (GBP)"<0
--? how many dollars have we bought?
SELECT sum("Notional (Ccy)") FROM fx WHERE Ccy='USD' AND "Buy/Sell"='Buy'
--? What share of GBP notional is with Barclays?
/*among*/ SELECT sum("Notional (GBP)") FILTER(Counterparty='Barclays')/sum("Notional (GBP)") FROM fx
/*among*/ SELECT sum("Notional (GBP)") FILTER(Counterparty='Barclays')/sum("Notional (GBP)") FROM fx WHERE Status='Live'
--? percent of deals under hedge accounting
/*among*/ SELECT avg(("Hedge Acctg"='Y')::INT) FROM fx
--? What proportion of settled deals made a loss?
/*among*/ SELECT avg(("Realised P&L (GBP)"<0)::INT) FROM fx WHERE Status='Settled'
--? fees as a share of GBP notional
/*among*/ SELECT sum("Bank Fee (GBP)")/sum("Notional (GBP)") FROM fx
--? GBP notional traded per quarter
SELECT sum("Notional (GBP)") FROM fx GROUP BY date_trunc('quarter',"Trade Dt")
--? Is Citi's average fee higher than HSBC's?
/*among*/ SELECT avg("Bank Fee (GBP)") FROM fx WHERE Counterparty IN ('Citi','HSBC') GROUP BY Counterparty
--? forwards vs options realised P&L
/*among*/ SELECT sum("Realised P&L (GBP)") FROM fx WHERE Instrument IN ('Forward','Option') GROUP BY Instrument
--? Number of deals traded each month in 2024
SELECT count(*) FROM fx WHERE year("Trade Dt")=2024 GROUP BY month("Trade Dt")
--? Which bank do we deal with most?
/*first*/ SELECT Counterparty FROM fx GROUP BY 1 ORDER BY count(*) DESC
--? 5 biggest live deals
SELECT "Deal Ref" FROM fx WHERE Status='Live' ORDER BY "Notional (GBP)" DESC LIMIT 5
--? Which dealer has the best realised P&L?
/*first*/ SELECT Dealer FROM fx GROUP BY 1 ORDER BY sum("Realised P&L (GBP)") DESC
--? currency with the worst MTM
/*first*/ SELECT Ccy FROM fx GROUP BY 1 ORDER BY sum("MTM (GBP)")
--? What's our total MTM? >> just Marine
SELECT sum("MTM (GBP)") FROM fx WHERE Division='Marine'
--? bank fees in 2024 >> by counterparty
SELECT sum("Bank Fee (GBP)") FROM fx WHERE year("Trade Dt")=2024 GROUP BY Counterparty
--? How many live deals do we have? >> and settled?
SELECT count(*) FROM fx WHERE Status='Settled'
--? What's our credit limit with ING?
--? which counterparty has the best credit rating
