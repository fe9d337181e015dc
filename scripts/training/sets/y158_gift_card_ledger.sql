-- today: 2024-11-04
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE cards AS SELECT 'GC'||(8000+i) CardNo, pick(i,'t',['Plastic','Digital']) CardType, pick(i,'b',['Consumer','Corporate','Promotion']) Program, DATE '2023-06-01'+num(i,'d',0,500)::INT IssueDate, (rnd(i,'r')<0.6)::INT IsRegistered FROM range(1,401) t(i);
CREATE TABLE transactions AS WITH a AS (SELECT CardNo,j,CardNo||'-'||j k, IssueDate+(j*num(CardNo,'g',6,35))::INT d, CASE WHEN j=0 THEN 'Activation' WHEN j%4=0 THEN 'Reload' ELSE 'Redemption' END ty, pick(CardNo,'v',[50,25,100,200]) v, (CASE WHEN ty='Redemption' THEN -round(v*(0.08+rnd(k,'a')*0.25),2) ELSE v END)::DECIMAL(10,2) am FROM cards, range(12) t(j) WHERE j<=num(CardNo,'n',0,11))
SELECT row_number() OVER (ORDER BY d,CardNo) TxnId, d TxnDate, CardNo, ty TxnType, pick(k,'s',['Riverside','Old Town','Airport','University','Harbour']) Store, pick(k,'p',['Till','App','Kiosk']) Terminal, am Amount, sum(am) OVER (PARTITION BY CardNo ORDER BY j) RunningBalance FROM a WHERE d<=DATE '2024-10-31' ORDER BY 1;
--? How much was redeemed last month?
SELECT -sum(Amount) FROM transactions JOIN cards USING(CardNo) WHERE TxnType='Redemption' AND TxnDate>='2024-10-01'
SELECT sum(Amount) FROM transactions JOIN cards USING(CardNo) WHERE TxnType='Redemption' AND TxnDate>='2024-10-01'
--? How many cards did we issue this year?
SELECT count(*) FROM cards WHERE year(IssueDate)=2024
--? What's the balance on GC8042?
SELECT sum(Amount) FROM transactions JOIN cards USING(CardNo) WHERE CardNo='GC8042'
--? total redeemed by store
SELECT -sum(Amount) FROM transactions JOIN cards USING(CardNo) WHERE TxnType='Redemption' GROUP BY Store
SELECT sum(Amount) FROM transactions JOIN cards USING(CardNo) WHERE TxnType='Redemption' GROUP BY Store
--? Average reload amount
SELECT avg(Amount) FROM transactions JOIN cards USING(CardNo) WHERE TxnType='Reload'
--? Total balance across all cards
SELECT sum(Amount) FROM transactions JOIN cards USING(CardNo)
--? number of transactions at the airport in September
SELECT count(*) FROM transactions JOIN cards USING(CardNo) WHERE Store='Airport' AND year(TxnDate)=2024 AND month(TxnDate)=9
--? What's our outstanding liability?
SELECT sum(Amount) FROM transactions JOIN cards USING(CardNo)
--? How many cards have never been spent on?
SELECT count(*) FROM cards WHERE CardNo NOT IN (SELECT CardNo FROM transactions WHERE TxnType='Redemption')
--? how much did people top up this year
SELECT sum(Amount) FROM transactions JOIN cards USING(CardNo) WHERE TxnType='Reload' AND year(TxnDate)=2024
--? What do people spend per visit on average?
SELECT -avg(Amount) FROM transactions JOIN cards USING(CardNo) WHERE TxnType='Redemption'
SELECT avg(Amount) FROM transactions JOIN cards USING(CardNo) WHERE TxnType='Redemption'
--? How much is left unspent on corporate cards?
SELECT sum(Amount) FROM transactions JOIN cards USING(CardNo) WHERE Program='Corporate'
--? What percent of cards are registered?
/*among*/ SELECT avg(IsRegistered) FROM cards
--? What share of the money loaded has been redeemed?
/*among*/ SELECT -sum(Amount) FILTER(TxnType='Redemption')/sum(Amount) FILTER(Amount>0) FROM transactions JOIN cards USING(CardNo)
--? share of transactions made in the app
/*among*/ SELECT avg((Terminal='App')::INT) FROM transactions JOIN cards USING(CardNo)
--? Amount redeemed per month this year
SELECT -sum(Amount) FROM transactions JOIN cards USING(CardNo) WHERE TxnType='Redemption' AND year(TxnDate)=2024 GROUP BY month(TxnDate)
SELECT sum(Amount) FROM transactions JOIN cards USING(CardNo) WHERE TxnType='Redemption' AND year(TxnDate)=2024 GROUP BY month(TxnDate)
--? Have we issued more digital or plastic cards?
/*among*/ SELECT count(*) FROM cards GROUP BY CardType
/*first*/ SELECT CardType FROM cards GROUP BY 1 ORDER BY count(*) DESC
--? reload value September vs October
/*among*/ SELECT sum(Amount) FROM transactions JOIN cards USING(CardNo) WHERE TxnType='Reload' AND TxnDate>='2024-09-01' GROUP BY month(TxnDate)
--? Which card has the highest balance right now?
/*first*/ SELECT CardNo FROM transactions JOIN cards USING(CardNo) GROUP BY 1 ORDER BY sum(Amount) DESC
--? Which store has the most redemptions?
/*first*/ SELECT Store FROM transactions JOIN cards USING(CardNo) WHERE TxnType='Redemption' GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT Store FROM transactions JOIN cards USING(CardNo) WHERE TxnType='Redemption' GROUP BY 1 ORDER BY sum(Amount)
--? How much was redeemed last month? >> at Old Town
SELECT -sum(Amount) FROM transactions JOIN cards USING(CardNo) WHERE TxnType='Redemption' AND TxnDate>='2024-10-01' AND Store='Old Town'
SELECT sum(Amount) FROM transactions JOIN cards USING(CardNo) WHERE TxnType='Redemption' AND TxnDate>='2024-10-01' AND Store='Old Town'
--? Total balance across all cards >> by card type
SELECT sum(Amount) FROM transactions JOIN cards USING(CardNo) GROUP BY CardType
--? How many cards did we issue this year? >> and in 2023?
SELECT count(*) FROM cards WHERE year(IssueDate)=2023
--? How many cards expire this year?
--? What products do people buy with gift cards?
