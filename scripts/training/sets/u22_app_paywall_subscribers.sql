-- today: 2025-10-02
CREATE TABLE _a AS SELECT i, DATE '2024-01-01'+num(i,'d',0,630)::INT d, pick(i,'p',['monthly','annual','family_annual']) p, pick(i,'w',['onboarding_v1','onboarding_v2','feature_gate','winback']) w, rnd(i,'c')<CASE w WHEN 'onboarding_v2' THEN 0.58 ELSE 0.4 END cv, CASE p WHEN 'monthly' THEN 9.99 WHEN 'annual' THEN 59.99 ELSE 89.99 END pr, d+7+num(i,'l',20,650)::INT e0, CASE WHEN cv AND e0<=DATE '2025-09-30' THEN e0 END e, CASE WHEN cv THEN 1+(coalesce(e,DATE '2025-09-30')-d-7)//CASE p WHEN 'monthly' THEN 30 ELSE 365 END ELSE 0 END n FROM range(1,2401) t(i);
CREATE TABLE subscribers AS SELECT 'usr_'||left(md5(i::VARCHAR),10) app_user_id, pick(i,'s',['app_store','play_store','stripe']) store, pick(i,'co',['US','GB','DE','CA','AU','FR','BR']) country_code, pick(i,'m',['Organic','Apple Search Ads','TikTok','Meta','Referral']) media_source, w paywall_id, p plan, pr list_price_usd, d trial_start_at, CASE WHEN cv THEN d+7 END first_paid_at, e churned_at, cv::INT is_trial_converted, CASE WHEN NOT cv THEN 'trial_expired' WHEN e IS NULL THEN 'active' ELSE 'churned' END status, CASE WHEN e IS NOT NULL THEN pick(i,'r',['too_expensive','not_using','billing_error','found_alternative']) END churn_reason, n payments_count, round(n*pr,2) total_spent_usd, round(n*pr*CASE store WHEN 'stripe' THEN 0.03 ELSE 0.15 END,2) store_fee_usd, round(total_spent_usd-store_fee_usd,2) proceeds_usd, CASE WHEN status='active' THEN rnd(i,'ar')<0.8 ELSE false END auto_renew_on, CASE WHEN status='active' THEN num(i,'se',0,35) ELSE 0 END sessions_last_30d FROM _a;
--? How many active subscribers do we have?
SELECT count(*) FROM subscribers WHERE status='active'
--? trials started last month
SELECT count(*) FROM subscribers WHERE trial_start_at>='2025-09-01'
--? Proceeds by store
SELECT sum(proceeds_usd) FROM subscribers GROUP BY store
--? how many churned in August
SELECT count(*) FROM subscribers WHERE strftime(churned_at,'%Y-%m')='2025-08'
--? active subs by plan
SELECT count(*) FROM subscribers WHERE status='active' GROUP BY plan
--? Total spent by users in Germany
SELECT sum(total_spent_usd) FROM subscribers WHERE country_code='DE'
--? average sessions for active monthly subscribers
SELECT avg(sessions_last_30d) FROM subscribers WHERE status='active' AND plan='monthly'
--? Why do people leave us?
SELECT count(*) FROM subscribers WHERE churn_reason IS NOT NULL GROUP BY churn_reason
/*first*/ SELECT churn_reason FROM subscribers WHERE churn_reason IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? how much has Google kept of our money?
SELECT sum(store_fee_usd) FROM subscribers WHERE store='play_store'
--? LTV by acquisition channel
SELECT avg(total_spent_usd) FROM subscribers GROUP BY media_source
SELECT avg(total_spent_usd) FROM subscribers WHERE is_trial_converted=1 GROUP BY media_source
SELECT avg(proceeds_usd) FROM subscribers GROUP BY media_source
SELECT avg(proceeds_usd) FROM subscribers WHERE is_trial_converted=1 GROUP BY media_source
--? How many current members haven't opened the app in the past 30 days?
SELECT count(*) FROM subscribers WHERE status='active' AND sessions_last_30d=0
--? how many tried it and never bought?
SELECT count(*) FROM subscribers WHERE is_trial_converted=0
--? Trial conversion rate by paywall
SELECT avg(is_trial_converted) FROM subscribers GROUP BY paywall_id
--? What percent of active subscribers have auto renew off?
/*among*/ SELECT avg((NOT auto_renew_on)::INT) FROM subscribers WHERE status='active'
--? US share of proceeds
/*among*/ SELECT sum(proceeds_usd) FILTER(country_code='US')/sum(proceeds_usd) FROM subscribers
--? trial starts per month this year
SELECT count(*) FROM subscribers WHERE year(trial_start_at)=2025 GROUP BY month(trial_start_at)
--? Does TikTok convert better than Meta?
/*among*/ SELECT avg(is_trial_converted) FROM subscribers WHERE media_source IN ('TikTok','Meta') GROUP BY media_source
--? new paying customers Q2 vs Q3 2025
/*among*/ SELECT count(*) FROM subscribers WHERE first_paid_at>='2025-04-01' GROUP BY quarter(first_paid_at)
--? top 3 countries by proceeds
SELECT country_code FROM subscribers GROUP BY 1 ORDER BY sum(proceeds_usd) DESC LIMIT 3
--? Which source brought the fewest trials?
/*first*/ SELECT media_source FROM subscribers GROUP BY 1 ORDER BY count(*)
--? How many active subscribers do we have? >> on iOS only
SELECT count(*) FROM subscribers WHERE status='active' AND store='app_store'
--? trials started last month >> and the month before?
SELECT count(*) FROM subscribers WHERE strftime(trial_start_at,'%Y-%m')='2025-08'
--? Proceeds by store >> fees instead
SELECT sum(store_fee_usd) FROM subscribers GROUP BY store
--? What's our cost per install on TikTok?
--? subscribers by age group
